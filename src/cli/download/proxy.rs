//! The proxy for an address, chosen from the environment as curl chooses it.

use std::io;
use std::net::IpAddr;

use ureq::Proxy;
use ureq::http::Uri;
use ureq::http::uri::Authority;

/// `variable` gives the value of a variable of the environment.
pub fn for_address(address: &Uri, variable: impl Fn(&str) -> Option<String>) -> io::Result<Option<Proxy>> {
    let first_set = |names: &[&'static str]| {
        names.iter().find_map(|&name| Some((name, variable(name).filter(|value| !value.is_empty())?)))
    };
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']).to_lowercase();
    if first_set(&["no_proxy", "NO_PROXY"]).is_some_and(|(_, hosts)| is_exempt(&host, &hosts.to_lowercase())) {
        return Ok(None);
    }
    // A web server sets HTTP_PROXY from a request's header, so that one is never read.
    let names: &[_] = match address.scheme_str() {
        Some("https") => &["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"],
        _ => &["http_proxy", "all_proxy", "ALL_PROXY"],
    };
    let usable = |(name, value): (&str, String)| {
        parse(&value)
            .ok_or_else(|| io::Error::other(format!("${name} is not the address of a proxy; correct or unset it")))
    };
    first_set(names).map(usable).transpose()
}

/// Only the host is needed. ureq alone would take port 80 where curl takes 1080, and refuse `host:3128/`.
fn parse(value: &str) -> Option<Proxy> {
    let (scheme, rest) = value.trim().split_once("://").unwrap_or(("http", value.trim()));
    let authority: Authority = rest.split('/').next()?.parse().ok()?;
    let usual_port = if scheme.eq_ignore_ascii_case("https") { 443 } else { 1080 };
    let address = match authority.port() {
        Some(_) => format!("{scheme}://{authority}"),
        None if authority.as_str().ends_with(authority.host()) => format!("{scheme}://{authority}:{usual_port}"),
        None => return None,
    };
    Proxy::new(&address).ok()
}

fn is_exempt(host: &str, hosts: &str) -> bool {
    let host = host.trim_end_matches('.');
    let covers = |entry: &str| match host.parse() {
        Ok(address) => is_in_range(address, entry.trim_matches(['[', ']'])) == Some(true),
        Err(_) => host.strip_suffix(entry.trim_matches('.')).is_some_and(|rest| rest.is_empty() || rest.ends_with('.')),
    };
    hosts.trim() == "*" || hosts.split([',', ' ']).filter(|entry| !entry.is_empty()).any(covers)
}

/// `range` is an address, or one with a number of leading bits as in `10.0.0.0/8`.
fn is_in_range(address: IpAddr, range: &str) -> Option<bool> {
    let (first, bits) = range.split_once('/').unwrap_or((range, "128"));
    let differences = match (address, first.parse().ok()?) {
        (IpAddr::V4(a), IpAddr::V4(b)) => u128::from(a.to_bits() ^ b.to_bits()) << 96,
        (IpAddr::V6(a), IpAddr::V6(b)) => a.to_bits() ^ b.to_bits(),
        _ => return None,
    };
    Some(differences.leading_zeros() >= bits.parse().ok()?)
}

#[cfg(test)]
mod tests {
    fn proxy(address: &str, environment: &str) -> Option<String> {
        let variable = |name: &str| {
            environment.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(String::from)
        };
        super::for_address(&address.parse().unwrap(), variable).unwrap().map(|proxy| proxy.host().to_owned())
    }

    #[test]
    fn a_proxy_needs_only_its_host() {
        for (value, port) in [
            ("proxy", Some(1080)),
            ("http://me:secret@proxy/", Some(1080)),
            ("socks5://[::1]", Some(1080)),
            ("https://proxy", Some(443)),
            ("http://proxy:80", Some(80)),
            ("proxy:3128/", Some(3128)),
            ("proxy:99999", None),
            ("gopher://proxy", None),
        ] {
            assert_eq!(super::parse(value).map(|proxy| proxy.port()), port, "{value}");
        }
    }

    #[test]
    fn the_variables_are_read_as_curl_reads_them() {
        for (address, environment, wanted) in [
            ("http://example.org", "https_proxy=secure HTTP_PROXY=header", None),
            ("http://example.org", "all_proxy=socks5://any http_proxy=plain", Some("plain")),
            ("https://example.org", "all_proxy=socks5://any http_proxy=plain https_proxy=", Some("any")),
            ("https://example.org", "HTTPS_PROXY=upper https_proxy=lower", Some("lower")),
            ("http://www.example.org", "all_proxy=any no_proxy=other,example.org", None),
            ("http://example.org", "all_proxy=any NO_PROXY=.example.org", None),
            ("http://myexample.org", "all_proxy=any no_proxy=example.org", Some("any")),
            ("http://127.0.0.2", "all_proxy=any no_proxy=127.0.0.0/8", None),
            ("http://127.0.0.2", "all_proxy=any no_proxy=127.0.0.1", Some("any")),
            ("http://[::1]", "all_proxy=any no_proxy=*", None),
        ] {
            assert_eq!(proxy(address, environment).as_deref(), wanted, "{address} with {environment}");
        }
    }
}
