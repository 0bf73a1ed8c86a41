//! `neighbors` and `longest`.

use serde_json::json;
use wordpath::internal::ladder::{longest_from, longest_of_length};
use wordpath::ladder::{NoLadder, Solver};

use super::{Context, ladder};
use crate::failure::{Outcome, Status, note};
use crate::grammar::{Format, LongestArgs, NeighborsArgs};
use crate::progress::spinning;
use crate::render::ladder_view;

pub fn neighbors(args: &NeighborsArgs, context: &mut Context<'_, '_>) -> Outcome {
    let (dictionary, out) = (context.dictionary, &mut *context.out);
    let mut solver = Solver::new(&dictionary.index, &ladder::options(&args.rules, dictionary)?)?;
    let (word, answer) = (dictionary.echo(&args.word), spinning("searching", || solver.neighbors(&args.word))?);
    match (&answer, out.format) {
        (Ok(near), Format::Json) => out.line(json!({"word": word, "neighbors": near})),
        (Ok(near), _) if out.is_for_the_eye() => {
            out.lines(ladder_view::neighbors(&word, near, &dictionary.index, out.look)?)
        }
        (Ok(near), _) => out.lines(near),
        (Err(reason), format) => {
            if format == Format::Json {
                out.line(
                    json!({"word": word, "neighbors": [], "reason": dictionary.reason(reason), "code": reason.code()}),
                );
            }
            ladder::explain(reason, context)?;
        }
    }
    Ok(Status::answered_if(answer.is_ok_and(|near| !near.is_empty())))
}

pub fn longest(args: &LongestArgs, context: &mut Context<'_, '_>) -> Outcome {
    let dictionary = context.dictionary;
    let mut solver = Solver::new(&dictionary.index, &ladder::options(&args.rules, dictionary)?)?;
    let letters = args.letters.unwrap_or_default();
    let answer = spinning("searching", || match &args.from {
        Some(word) => longest_from(&mut solver, word),
        None => longest_of_length(&mut solver, letters),
    })?;
    let reason = match answer {
        Ok(ladder) => return ladder::show(&ladder, None, context).map(|()| Status::Answered),
        Err(reason) => reason,
    };
    let (sentence, advice) = match (&reason, &args.from) {
        (NoLadder::UnknownWord(word), _) => (dictionary.lacks(word), Some(dictionary.lacks_but_has(word)?)),
        (_, Some(_)) => (reason.to_string(), None),
        (_, None) => (format!("{} has no allowed word of {letters} letters", dictionary.name), None),
    };
    if context.out.format == Format::Json {
        let from = args.from.as_deref().map(|word| dictionary.echo(word));
        let mut object = json!({"from": from, "to": null, "ladder": null, "reason": sentence, "code": reason.code()});
        if matches!(reason, NoLadder::UnknownWord(_)) {
            object["word"] = json!(from);
        }
        context.out.line(object);
    }
    note(advice.unwrap_or(sentence));
    Ok(Status::NoAnswer)
}
