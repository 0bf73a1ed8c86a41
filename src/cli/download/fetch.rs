//! The body at an address, as a stream.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use oxiri::{Iri, IriRef};
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use ureq::http::{Response, StatusCode, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::unversioned::resolver::DefaultResolver;
use ureq::unversioned::transport::{Connector, DefaultConnector};
use ureq::{Agent, Body};

use super::proxy;
use super::reset::NoticeResets;
use crate::cli::failure::{Failure, Result};
use crate::cli::progress::Spinner;
use crate::cli::signals;
use crate::text::printable;

/// How long a server may take to accept, to answer, or to send the next bytes.
const TIMEOUT: Duration = Duration::from_secs(20);

pub fn is_url(source: &str) -> bool {
    source
        .split_once("://")
        .is_some_and(|(scheme, _)| ["http", "https"].iter().any(|known| known.eq_ignore_ascii_case(scheme)))
}

/// The address without a password or a query, which often holds a token. An index records its sources.
pub fn without_secrets(url: &str) -> String {
    let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
    let rest = rest.split(['?', '#']).next().unwrap_or(rest);
    let host_end = rest.find('/').unwrap_or(rest.len());
    format!("{scheme}://{}", &rest[rest[..host_end].rfind('@').map_or(0, |at| at + 1)..])
}

/// A body that another thread fetches, so that Ctrl-C need not wait for the network.
pub struct Download {
    pieces: Receiver<io::Result<Vec<u8>>>,
    piece: Cursor<Vec<u8>>,
}

pub fn open(url: &str) -> Result<Download> {
    let (sender, pieces) = mpsc::sync_channel(16);
    let address = url.to_owned();
    let fetch = move || {
        if let Err(cause) = fetch(&address, &sender) {
            let _ = sender.send(Err(cause));
        }
    };
    let failed = |cause| Failure::io(format_args!("download {}", without_secrets(url)), cause);
    std::thread::Builder::new().spawn(fetch).map_err(failed)?;
    let mut download = Download { pieces, piece: Cursor::default() };
    download.next_piece().map_err(failed)?;
    Ok(download)
}

/// Redirects are followed here and not by ureq, because each address may have a proxy of its own.
fn request(url: &str) -> io::Result<Response<Body>> {
    const MOST_REDIRECTS: usize = 10;
    // Servers take more than the standard allows, so only they judge an address.
    let mut address = Iri::parse_unchecked(escaped(url.trim().as_bytes()));
    for _ in 0..=MOST_REDIRECTS {
        let uri: Uri = address.as_str().parse().map_err(|cause| {
            io::Error::other(format!("{cause}; check the address, and write a host with accents in its xn-- form"))
        })?;
        let proxy = proxy::for_address(&uri, |name| std::env::var(name).ok())?;
        let by_way_of =
            proxy.as_ref().map(|proxy| format!(", by way of the proxy {}", proxy.host())).unwrap_or_default();
        let response = agent(proxy).get(uri).call().map_err(|cause| {
            let remedy = match &cause {
                ureq::Error::ConnectProxyFailed(why) if why.contains("407") => {
                    "; put your user name and password in its address, as in http://NAME:PASSWORD@HOST:PORT"
                }
                ureq::Error::ConnectProxyFailed(_) if address.scheme().eq_ignore_ascii_case("http") => {
                    "; if it tunnels only https, give an https address or a file"
                }
                _ => "",
            };
            io::Error::other(format!("{cause}{by_way_of}{remedy}"))
        })?;
        let location = response.headers().get("location").map(|location| escaped(location.as_bytes()));
        match (response.status(), location) {
            (StatusCode::OK, _) => return Ok(response),
            (status, Some(next)) if status.is_redirection() => {
                address = address.resolve_unchecked(&IriRef::parse_unchecked(next))
            }
            (status, _) => return Err(io::Error::other(format!("the server answered {status}; check the address"))),
        }
    }
    Err(io::Error::other("it redirects without end; check the address"))
}

/// People type spaces and accents, and some servers redirect to them. The bytes are kept, whatever their encoding.
fn escaped(address: &[u8]) -> String {
    const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`').add(b'{').add(b'}');
    percent_encode(address, UNSAFE).to_string()
}

fn agent(proxy: Option<ureq::Proxy>) -> Agent {
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds far faster than the alternative")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(Arc::new(provider));
    let config = Agent::config_builder()
        .user_agent(concat!("wordpath/", env!("CARGO_PKG_VERSION")))
        .tls_config(tls.root_certs(RootCerts::PlatformVerifier).build())
        .proxy(proxy)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_resolve(Some(TIMEOUT))
        .timeout_connect(Some(TIMEOUT))
        .timeout_per_read(Some(TIMEOUT));
    Agent::with_parts(config.build(), DefaultConnector::new().chain(NoticeResets), DefaultResolver::default())
}

fn fetch(url: &str, pieces: &SyncSender<io::Result<Vec<u8>>>) -> io::Result<()> {
    let response = request(url)?;
    let message = format!("downloading {}", printable(&without_secrets(url)));
    let progress = Spinner::for_download(message, response.body().content_length());
    let mut body = response.into_body().into_reader();
    loop {
        let mut piece = vec![0; 64 << 10];
        let length = body
            .read(&mut piece)
            .map_err(|cause| io::Error::other(format!("the download was cut short ({cause}); try again")))?;
        piece.truncate(length);
        progress.advance(length);
        if length == 0 || pieces.send(Ok(piece)).is_err() {
            return Ok(());
        }
    }
}

impl Download {
    /// Returns whether there was one.
    fn next_piece(&mut self) -> io::Result<bool> {
        loop {
            signals::budget().check().map_err(io::Error::other)?;
            match self.pieces.recv_timeout(Duration::from_millis(50)) {
                Ok(piece) => break self.piece = Cursor::new(piece?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(false),
            }
        }
        Ok(true)
    }
}

impl Read for Download {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.piece.read(buffer)? {
            0 if self.next_piece()? => self.piece.read(buffer),
            length => Ok(length),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn secrets_are_left_out_of_names() {
        assert_eq!(super::without_secrets("https://me:pw@example.org/a@b.txt?token=1"), "https://example.org/a@b.txt");
    }
}
