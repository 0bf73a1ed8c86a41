//! Lists from a web server, which each test runs for itself.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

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
fn a_proxy_is_used() {
    let server = serve();
    let sandbox = Sandbox::empty().setting("http_proxy", &server);
    sandbox.run(&format!("ladder proxy proxy --dict {server}/words")).answers("proxy\n");
}

#[test]
fn a_failed_download_leaves_the_old_index() {
    let (sandbox, server) = (Sandbox::small(), serve());
    for (path, cause) in [("gone", "404"), ("cut", "cut short"), ("page", "web page")] {
        sandbox.run(&format!("index {server}/{path}")).fails(cause);
    }
    sandbox.run("ladder cat dog --count").answers("2\n");
}
