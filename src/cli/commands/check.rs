//! `check ladder` and `check grid`.

use serde_json::json;
use wordpath::grid::{self, Refusal, RefusalKind};
use wordpath::internal::text::printable;
use wordpath::ladder::{self, FaultKind};

use super::Context;
use crate::failure::{Outcome, Status};
use crate::grammar::{CheckGridArgs, CheckLadderArgs, Format};
use crate::render::{counted, style};

/// Words may come as one quoted argument, as `ladder` prints them.
fn words(arguments: &[String]) -> Vec<&str> {
    arguments.iter().flat_map(|words| words.split([' ', ',', '\t', '\n'])).filter(|word| !word.is_empty()).collect()
}

pub fn ladder(args: &CheckLadderArgs, Context { dictionary, out, .. }: &mut Context<'_, '_>) -> Outcome {
    let mut solver = ladder::Solver::new(&dictionary.index, &super::ladder::options(&args.rules, dictionary)?)?;
    let words = words(&args.words);
    let verdict = solver.check(&words, args.from.as_deref(), args.to.as_deref())?;
    let mut object = json!({"valid": verdict.fault.is_none(), "length": words.len(), "shortest": verdict.shortest});
    let sentence = match (&verdict.fault, verdict.shortest) {
        (Some(fault), _) => {
            let reason =
                if fault.kind == FaultKind::UnknownWord { dictionary.lacks(&fault.word) } else { fault.to_string() };
            (object["word"], object["position"]) = (json!(printable(&fault.word)), json!(fault.position + 1));
            (object["reason"], object["code"]) = (json!(reason), json!(fault.kind.code()));
            format!("{} {reason}", out.look.paint(style::BAD, "invalid:"))
        }
        (None, shortest) => {
            let rival = shortest.filter(|&shortest| shortest < words.len());
            let rival = rival.map_or("no ladder is shorter".into(), |shortest| format!("the shortest has {shortest}"));
            format!("{} {}; {rival}", out.look.paint(style::GOOD, "valid:"), counted(words.len(), "word"))
        }
    };
    out.line(if out.format == Format::Json { object.to_string() } else { sentence });
    Ok(Status::answered_if(verdict.fault.is_none()))
}

pub fn grid(args: &CheckGridArgs, Context { dictionary, out, .. }: &mut Context<'_, '_>) -> Outcome {
    let mut solver = grid::Solver::new(&dictionary.index, &super::grid::rules(&args.rules, dictionary)?)?;
    let board = super::grid::typed_board(std::slice::from_ref(&args.board), &args.rules, dictionary)?;
    let grid::Verdict { score, missing, refused, .. } = solver.check(&board, &words(&args.words))?;
    let reason = |refusal: &Refusal| match refusal.kind {
        RefusalKind::UnknownWord => dictionary.lacks(&refusal.word),
        _ => refusal.to_string(),
    };
    if out.format == Format::Json {
        let extra: Vec<_> = refused.iter().map(|refusal| printable(&refusal.word)).collect();
        let fault = |refusal: &Refusal| json!({"word": printable(&refusal.word), "reason": reason(refusal), "code": refusal.kind.code()});
        let faults: Vec<_> = refused.iter().map(fault).collect();
        out.line(
            json!({"valid": refused.is_empty(), "score": score, "missing": missing, "extra": extra, "faults": faults}),
        );
    } else {
        let verdict = if refused.is_empty() {
            out.look.paint(style::GOOD, "valid:")
        } else {
            out.look.paint(style::BAD, "invalid:")
        };
        out.line(format_args!("{verdict} {}; {} missing", counted(score, "point"), counted(missing.len(), "word")));
        out.lines(refused.iter().map(|refusal| format!("\t{}", reason(refusal))));
    }
    Ok(Status::answered_if(refused.is_empty()))
}
