//! Lists in JavaScript, TypeScript, Python, Java, Kotlin, Go and PHP, and JSON as people write it by hand.
//!
//! Each literal of the program is rewritten as JSON5, and then read as JSON is. Names, keywords and comments are never
//! part of one.

use serde_json::Value;

use super::json;
use super::list::{Entry, List, Take, is_word};
use super::tokens::{Kind, Token, tokens};
use crate::text::{parse_json, too_deep};
use crate::{ErrorKind, Remedy, Result, Setting, limits};

const EXTENSIONS: [&str; 15] =
    ["js", "mjs", "cjs", "jsx", "ts", "mts", "tsx", "py", "java", "kt", "kts", "go", "php", "json5", "jsonc"];

/// Fits if a literal starts in it, and it has more strings than lines that are a bare word.
pub(super) fn fits(list: &List<'_>) -> bool {
    const TOKENS: usize = 20_000;
    let start = &list.text.as_bytes()[..list.text.len().min(1 << 18)];
    if memchr::memchr3(b'[', b'{', b'(', start).is_none() {
        return false;
    }
    let tokens: Vec<Token<'_>> = tokens(list.text).take(TOKENS).collect();
    // A bare key, as in `{cold: 1}`, is as good as a string.
    let is_text = |at: usize| match &tokens[at..] {
        [before, key, after, ..] if key.kind == Kind::Name && after.source == ":" => {
            ["{", ","].contains(&before.source)
        }
        rest => rest.first().is_some_and(|token| token.kind == Kind::Text),
    };
    let holds_text = |at: usize| (at..tokens.len()).take(5).any(is_text);
    let has_literal = (0..tokens.len()).any(|at| opens_literal(&tokens, at, 0) && holds_text(at));
    let texts = (0..tokens.len()).filter(|&at| is_text(at)).count();
    let is_row = |line: &&[Token<'_>]| is_word(line[0].source) && line[0].kind == Kind::Name && !is_statement(line);
    let rows = tokens.chunk_by(|a, b| a.line == b.line).filter(is_row).count();
    (has_literal && texts > rows) || (list.has_extension(&EXTENSIONS) && texts > 0)
}

/// Whether a line that starts with a name is code, and not a row of a table.
fn is_statement(line: &[Token<'_>]) -> bool {
    line.iter().take(4).any(|token| matches!(token.kind, Kind::Mark('=' | ':' | '.' | '(' | '{')))
        || line.last().is_some_and(|token| matches!(token.kind, Kind::Mark('[' | '{' | '(' | ';')))
        || ["import", "export", "from", "const", "return", "package"].contains(&line[0].source)
}

pub(super) fn read(list: &List<'_>, take: Take<'_>) -> Result<()> {
    match parse(list)? {
        Parsed::Document(values) => json::read(&values, list.options.column, take),
        Parsed::Program(literals) if literals.is_empty() => Err(ErrorKind::BadList
            .error("this code has no array of words")
            .remedy(Remedy::Set(Setting::Layout, "inline".into()))),
        Parsed::Program(literals) => {
            let mut arrays = Vec::new();
            literals.iter().for_each(|literal| json::collect_lists(literal, &mut arrays));
            if arrays.is_empty() {
                arrays.extend(&literals);
            }
            arrays.into_iter().try_for_each(|array| json::read_value(array, list.options.column, take))
        }
    }
}

/// Every string that is a value, wherever it stands. In code that has no list, the words of every string.
pub(super) fn read_every_string(list: &List<'_>, take: Take<'_>) -> Result<()> {
    let (Parsed::Document(values) | Parsed::Program(values)) = parse(list)?;
    if values.is_empty() {
        let texts = tokens(list.text).filter(|token| token.kind == Kind::Text);
        texts
            .filter_map(|text| words_in(text.source))
            .for_each(|words| json::for_each_string(&words, &mut |word| take(Entry::Word(word))));
    }
    values.iter().for_each(|value| json::for_each_string(value, &mut |text| take(Entry::Word(text))));
    Ok(())
}

enum Parsed {
    /// The values are all that the file holds.
    Document(Vec<Value>),
    /// There is code around them.
    Program(Vec<Value>),
}

fn parse(list: &List<'_>) -> Result<Parsed> {
    let strict = match parse_json(json::without_preamble(list.text), ErrorKind::BadList) {
        Ok(values) => return Ok(Parsed::Document(values)),
        Err(error) => error,
    };
    literals(&tokens(list.text).collect::<Vec<_>>()).map_err(|error| {
        // serde_json says best what is wrong with a file that is meant to be JSON.
        let is_plain_json = json::fits(list) && !list.text.contains(['\'', '#', '/']);
        if is_plain_json { strict } else { error }
    })
}

fn literals(tokens: &[Token<'_>]) -> Result<Parsed> {
    let mut values = Vec::new();
    let mut has_code = false;
    let mut depth = 0usize;
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        if opens_literal(tokens, at, depth) {
            let is_named = opens_named_list(tokens, at);
            let is_bracketed_value = |length| length == 3 && token.kind == Kind::Mark('(') && !is_named;
            match literal(&tokens[at..])?.filter(|&(_, length)| !is_bracketed_value(length)) {
                Some((value, length)) => {
                    // Python's `__all__` is an array of names.
                    values.extend((at < 2 || tokens[at - 2].source != "__all__").then_some(value));
                    at += length;
                    continue;
                }
                None if (token.kind == Kind::Mark('[') || is_named) && starts_with_entry(&tokens[at + 1..]) => {
                    let line = token.line;
                    return Err(ErrorKind::BadList.error(format_args!(
                        "the array on line {line} is cut short, or holds more than strings and objects"
                    )));
                }
                // It may be a block of code, and have literals inside.
                None => {}
            }
        }
        match token.kind {
            Kind::Mark('[' | '{' | '(') if depth == limits::JSON_DEPTH => return Err(too_deep()),
            Kind::Mark('[' | '{' | '(') => depth += 1,
            Kind::Mark(']' | '}' | ')') => depth = depth.saturating_sub(1),
            Kind::Text => values.extend(split_text(&tokens[at..])),
            _ => {}
        }
        has_code = true;
        at += 1;
    }
    if depth > 0 {
        return Err(ErrorKind::BadList.error("a bracket in this code is never closed"));
    }
    Ok(if has_code || values.is_empty() { Parsed::Program(values) } else { Parsed::Document(values) })
}

fn starts_with_entry(tokens: &[Token<'_>]) -> bool {
    tokens.first().is_some_and(|token| matches!(token.kind, Kind::Text | Kind::Mark('{' | '[' | '(')))
}

/// Whether a bracket stands where a value may, and so is no index, call or type.
fn opens_literal(tokens: &[Token<'_>], at: usize, depth: usize) -> bool {
    let Kind::Mark(bracket @ ('[' | '{' | '(')) = tokens[at].kind else { return false };
    let Some(before) = at.checked_sub(1).map(|before| tokens[before]) else { return bracket != '(' };
    match before.kind {
        _ if opens_named_list(tokens, at) => true,
        Kind::Mark('=') => true,
        Kind::Mark('(' | '+') => bracket != '{',
        Kind::Mark(',' | ':') if depth > 0 => bracket == '[',
        Kind::Name if ["default", "return"].contains(&before.source) => true,
        _ => before.line < tokens[at].line && bracket != '(',
    }
}

/// Whether a bracket follows a type or a maker of lists, as in `[]string{"cold"}` and `listOf("cold")`.
fn opens_named_list(tokens: &[Token<'_>], at: usize) -> bool {
    let Some([before, bracket, rest @ ..]) = at.checked_sub(1).map(|before| &tokens[before..]) else { return false };
    let mut entry = rest.iter().take(4).map(|token| token.kind).skip_while(|&kind| kind == Kind::Mark('{'));
    if !matches!((entry.next(), entry.next()), (Some(Kind::Text), Some(Kind::Mark(',' | ':' | '=' | ')' | '}')))) {
        return false;
    }
    let is_maker = |name: &Token<'_>| {
        ["of", "listOf", "arrayOf", "setOf", "asList", "array", "Array", "newArrayList"].contains(&name.source)
            || ["ListOf", "SetOf"].iter().any(|end| name.source.ends_with(end))
    };
    match (before.kind, bracket.kind) {
        // `listOf<String>(`, but neither `=> (` nor `useState<string>("easy")`.
        (Kind::Mark('>'), Kind::Mark('(')) => tokens[..at].iter().rev().nth(3).is_some_and(is_maker),
        (Kind::Name | Kind::Mark(']' | '>'), Kind::Mark('{')) => true,
        (Kind::Name, Kind::Mark('(')) => is_maker(before),
        _ => false,
    }
}

/// The words of `"cold cord".split()`.
fn split_text(tokens: &[Token<'_>]) -> Option<Value> {
    let calls = tokens[1..].iter().take(8).take_while(|token| token.kind != Kind::Text);
    let is_split = tokens.get(1)?.source == "." && calls.into_iter().any(|call| call.source.starts_with("split"));
    is_split.then(|| words_in(tokens[0].source))?
}

fn words_in(source: &str) -> Option<Value> {
    let text: String = json5::from_str(&json_string(source)).ok()?;
    Some(text.split(|c: char| c.is_whitespace() || ",;|".contains(c)).filter(|word| !word.is_empty()).collect())
}

/// The value of the literal that `tokens` start with, and its number of tokens. Nothing if it is not plain data.
fn literal(tokens: &[Token<'_>]) -> Result<Option<(Value, usize)>> {
    let mut json = String::new();
    let mut closers = Vec::new();
    let kind_at = |at: usize| tokens.get(at).map(|token| token.kind);
    for (at, token) in tokens.iter().enumerate() {
        let is_key = matches!(kind_at(at + 1), Some(Kind::Mark(':' | '=')));
        match token.kind {
            Kind::Mark('[' | '{' | '(') if closers.len() == limits::JSON_DEPTH => return Err(too_deep()),
            Kind::Mark(bracket @ ('[' | '{' | '(')) => {
                // Python's sets and tuples are arrays. Its keyword arguments are an object, as is PHP's `[a => 1]`.
                let is_object = matches!(kind_at(at + 2), Some(Kind::Mark(':' | '=')))
                    && (bracket != '[' || kind_at(at + 3) == Some(Kind::Mark('>')));
                json.push(if is_object { '{' } else { '[' });
                closers.push(if is_object { '}' } else { ']' });
            }
            Kind::Mark(']' | '}' | ')') => json.extend(closers.pop()),
            Kind::Text => json += &json_string(token.source),
            Kind::Name | Kind::Number if is_key => json += &json_string(token.source),
            Kind::Number => json += token.source,
            // A name stands for nothing if it only leads up to a value, as in `u"cold"`, `Word(…)` and `Level.Easy`.
            Kind::Name if matches!(kind_at(at + 1), Some(Kind::Text | Kind::Name | Kind::Mark('(' | '.'))) => {}
            Kind::Name => json += "null",
            Kind::Mark('.') => {}
            Kind::Mark('>') if json.ends_with(':') => {}
            Kind::Mark('=') => json.push(':'),
            Kind::Mark(mark) => json.push(mark),
        }
        if closers.is_empty() {
            return Ok(json5::from_str(&json).ok().map(|value| (value, at + 1)));
        }
    }
    Ok(None)
}

/// The inside of any quotes, in double ones.
fn json_string(source: &str) -> String {
    let mut string = String::from('"');
    let mut chars = source.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => string.extend([c].into_iter().chain(chars.next())),
            '"' => string += "\\\"",
            '\n' => string += "\\n",
            _ => string.push(c),
        }
    }
    string + "\""
}
