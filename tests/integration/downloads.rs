//! Lists from a web server, which each test runs for itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

/// Returns the server's address. It is also a proxy that leads only to itself.
fn serve() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let mut lines = BufReader::new(stream.try_clone().unwrap()).lines().map_while(Result::ok);
            let mut request = || Vec::from_iter(lines.by_ref().take_while(|line| !line.is_empty())).concat();
            let mut asked = request();
            let is_proxied = asked.starts_with("CONNECT");
            if is_proxied {
                stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
                asked = request();
            }
            let (status, missing, body) = match asked.split([' ', '?']).nth(1).unwrap_or_default() {
                "/words" if is_proxied => ("200 OK", 0, "proxy\n"),
                "/words" => ("200 OK", 0, "cat\ncot\n"),
                "/moved" => ("302 Found\r\nLocation: /words", 0, ""),
                "/accent" => ("302 Found\r\nLocation: /français", 0, ""),
                "/fran%C3%A7ais" => ("200 OK", 0, "chat\n"),
                "/cut" => ("200 OK", 100, "cat\nco"),
                "/page" => ("200 OK", 0, "<html><body>Sign in</body></html>"),
                _ => ("404 Not Found", 0, "missing\n"),
            };
            let length = body.len() + missing;
            write!(stream, "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}").unwrap();
        }
    });
    address
}

#[test]
fn a_redirect_is_followed_and_a_token_is_not_recorded() {
    let (sandbox, server) = (Sandbox::empty(), serve());
    sandbox.run(&format!("index {server}/moved?token=secret")).status(0);
    assert_has(&sandbox.json("info"), json!({"words": 2, "sources": [format!("{server}/moved")]}));
}

#[test]
fn a_redirect_may_have_an_accent() {
    Sandbox::empty().run(&format!("words --dict {}/accent", serve())).answers("chat\n");
}

#[test]
fn a_host_with_an_accent_is_told_its_other_form() {
    Sandbox::empty().run("words --dict http://bücher.invalid/words").fails("xn-- form");
}

#[test]
fn a_proxy_is_used() {
    let server = serve();
    for proxy in [server.clone(), format!("{server}/"), format!("{}/", server.trim_start_matches("http://"))] {
        let sandbox = Sandbox::empty().setting("http_proxy", proxy);
        sandbox.run(&format!("ladder proxy proxy --dict {server}/words")).answers("proxy\n");
    }
}

#[test]
fn a_proxy_gets_its_password_decoded_and_its_refusal_is_explained() {
    let (sender, requests) = std::sync::mpsc::channel();
    let port = listen(move |mut stream| {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        sender.send(Vec::from_iter(lines)).unwrap();
        stream.write_all(b"HTTP/1.1 403 Forbidden\r\n\r\n").unwrap();
    });
    let sandbox = Sandbox::empty().setting("http_proxy", format!("http://me:p%40ss@127.0.0.1:{port}"));
    sandbox.run(&format!("words --dict {}/words", serve())).fails("403").says("give an https address");
    // This is me:p@ss in Base64.
    assert!(requests.recv().unwrap().contains(&"Proxy-Authorization: Basic bWU6cEBzcw==".into()));
}

#[test]
fn a_failed_download_leaves_the_old_index() {
    let (sandbox, server) = (Sandbox::small(), serve());
    for (path, cause) in [("gone", "404"), ("cut", "cut short"), ("page", "web page")] {
        sandbox.run(&format!("index {server}/{path}")).fails(cause);
    }
    sandbox.run("ladder cat dog --count").answers("2\n");
}

/// Hands each connection to `answer`, and returns the port.
fn listen(answer: impl Fn(TcpStream) + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    std::thread::spawn(move || listener.incoming().flatten().for_each(answer));
    port
}

fn send_list(mut stream: impl Read + Write, list: &str) {
    BufReader::new(&mut stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).for_each(drop);
    let _ =
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{list}", list.len()).and_then(|()| stream.flush());
}

#[cfg(target_os = "linux")]
#[test]
fn https_trusts_the_certificates_of_the_system_and_no_others() {
    let [own, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap());
    let key = rustls::pki_types::PrivateKeyDer::Pkcs8(own.signing_key.serialize_der().into());
    #[allow(deprecated, reason = "it is the provider that the program has")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![own.cert.der().clone()], key);
    let config = Arc::new(config.unwrap());
    let port = listen(move |stream| {
        send_list(rustls::StreamOwned::new(rustls::ServerConnection::new(config.clone()).unwrap(), stream), "secure\n");
    });
    let sandbox = Sandbox::empty().setting("SSL_CERT_FILE", "roots.pem");
    let line = format!("words --dict https://127.0.0.1:{port}/list");
    sandbox.write("roots.pem", other.cert.pem());
    sandbox.run(&line).fails("certificate");
    sandbox.write("roots.pem", own.cert.pem());
    sandbox.run(&line).answers("secure\n");
}

#[test]
fn a_socks_proxy_is_used_unless_the_host_is_excepted() {
    let proxy = listen(|mut stream| {
        let mut greeting = [0; 2];
        stream.read_exact(&mut greeting).unwrap();
        stream.read_exact(&mut vec![0; greeting[1].into()]).unwrap();
        stream.write_all(&[5, 0]).unwrap();
        stream.read_exact(&mut [0; 10]).unwrap();
        stream.write_all(&[5, 0, 0, 1, 127, 0, 0, 1, 0, 0]).unwrap();
        send_list(stream, "socks\n");
    });
    let line = format!("words --dict {}/words", serve());
    let sandbox = Sandbox::empty().setting("all_proxy", format!("socks5://127.0.0.1:{proxy}"));
    sandbox.run(&line).answers("socks\n");
    sandbox.setting("no_proxy", "127.0.0.1").run(&line).answers("cat\ncot\n");
}

#[test]
fn a_proxy_that_wants_credentials_says_where_they_go() {
    let proxy = listen(|mut stream| {
        let head: Vec<_> =
            BufReader::new(&stream).lines().map_while(Result::ok).take_while(|l| !l.is_empty()).collect();
        if head.iter().any(|line| line.to_lowercase().starts_with("proxy-authorization")) {
            stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
            send_list(stream, "allowed\n");
        } else {
            stream.write_all(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n").unwrap();
        }
    });
    let line = format!("words --dict {}/words", serve());
    let through = |user| Sandbox::empty().setting("http_proxy", format!("http://{user}127.0.0.1:{proxy}")).run(&line);
    through("").fails("NAME:PASSWORD@");
    through("name:password@").answers("allowed\n");
}

#[cfg(unix)]
#[test]
fn a_reset_is_not_the_end_of_a_list() {
    // Closing a socket that has unread input resets it.
    let port = listen(|mut stream| {
        stream.read_exact(&mut [0]).unwrap();
        stream.write_all(b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\ncat\nco").unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
    });
    Sandbox::empty().run(&format!("index http://127.0.0.1:{port}/list")).fails("the download was cut short");
}
