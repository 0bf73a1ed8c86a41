//! `define`.

use crate::Tier;
use crate::engine::DefineRequest;
use crate::text::quoted;

use crate::cli::context::{Context, Mode, after_warnings};
use crate::cli::failure::{Failure, Outcome, Result, Status, note};
use crate::cli::grammar::{DefineArgs, Format};
use crate::cli::render::meaning_view;
use crate::cli::signals;

pub fn run(args: &DefineArgs, context: &mut Context<'_, '_>) -> Outcome {
    let mut request = DefineRequest::default();
    request.meanings = context.glossary(args.meanings.as_deref())?;
    request.words = match context.pipe() {
        _ if !args.words.is_empty() => args.words.clone(),
        Some(pipe) => vec![context.read(pipe)?],
        None => uncommon_words(context)?,
    };
    let definitions = after_warnings(context.engine.define(&request, &signals::budget())?);
    if definitions.is_empty() && (context.mode == Mode::Shell || !args.words.is_empty()) {
        return Err(Failure::options("there is no word to define; give one, as in `define ladder`"));
    } else if definitions.is_empty() {
        note("there is no uncommon word to explain; name a word, as in `define ladder`");
    }

    let out = &mut *context.out;
    let (known, unknown): (Vec<_>, Vec<_>) = definitions.iter().partition(|entry| !entry.meanings.is_empty());
    if out.is_terminal_text() {
        out.lines(meaning_view::definitions(&known, out.look));
    } else if out.format == Format::Json {
        definitions.iter().for_each(|definition| out.json(definition));
    } else {
        out.lines(known);
    }
    out.flush()?;
    if !unknown.is_empty() {
        let words: Vec<_> = unknown.iter().map(|definition| quoted(&definition.word)).collect();
        note(format_args!("no meaning is known for {}", words.join(", ")));
    }
    Ok(Status::answered_if(unknown.is_empty()))
}

/// Those of the last answer. Nobody named them, so the offensive ones are left out.
fn uncommon_words(context: &Context<'_, '_>) -> Result<Vec<String>> {
    let index = context.engine.index();
    let mut words = Vec::new();
    for word in context.last_words.distinct() {
        if index.tier(word)? != Some(Tier::Common) && !index.is_offensive(word) {
            words.push(word.to_owned());
        }
    }
    Ok(words)
}
