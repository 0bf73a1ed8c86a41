//! The values of a request may be written as on the command line: `"a,b"` for a list, `"4x5"` or `4` for a pair.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Lets serde read each of these types from its text, by `FromStr`.
macro_rules! try_from_string {
    ($($kind:ty),*) => {$(
        impl TryFrom<String> for $kind {
            type Error = crate::Error;

            fn try_from(text: String) -> crate::Result<Self> {
                text.parse()
            }
        }
    )*};
}
pub(crate) use try_from_string;

/// A list of texts, or one text that has commas between them.
pub(crate) fn list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a list of texts, or one text with commas")]
    enum Written {
        List(Vec<String>),
        Text(String),
    }
    Ok(match Written::deserialize(deserializer)? {
        Written::List(texts) => texts,
        Written::Text(text) => {
            text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(String::from).collect()
        }
    })
}

/// A list of texts, or one text as it is.
pub(crate) fn texts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a text, or a list of texts")]
    enum Texts {
        One(String),
        Many(Vec<String>),
    }
    Ok(match Texts::deserialize(deserializer)? {
        Texts::One(text) => vec![text],
        Texts::Many(texts) => texts,
    })
}

/// Words, in a list or in one text, parted in any way that [`typed_words`](super::typed_words) knows.
pub(crate) fn words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(list(deserializer)?.iter().flat_map(|text| super::typed_words(text)).collect())
}

/// Two whole numbers, one that stands for both, or a text that has `x` or `-` between them.
pub(crate) fn pair<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<(usize, usize)>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a size or a range of steps is one whole number, or a list of two")]
    enum Written {
        One(usize),
        Two(usize, usize),
        Text(String),
    }
    Ok(match Option::deserialize(deserializer)? {
        None => None,
        Some(Written::One(both)) => Some((both, both)),
        Some(Written::Two(first, second)) => Some((first, second)),
        Some(Written::Text(text)) => {
            let (first, second) = text.split_once(['x', '-']).unwrap_or((&text, &text));
            let pair = first.parse().ok().zip(second.parse().ok());
            Some(pair.ok_or_else(|| D::Error::custom(format_args!("{text:?} is not like 4, 4x5 or 4-5")))?)
        }
    })
}
