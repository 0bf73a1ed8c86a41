//! `info`.

use crate::Summary;
use crate::cli::context::Context;
use crate::cli::dictionary::{Dictionary, Origin};
use crate::cli::failure::{Outcome, Status};
use crate::cli::grammar::Format;
use crate::cli::progress::spinning;
use crate::cli::render::look::megabytes;
use crate::text::{grouped, printable};

pub fn run(dictionary: &Dictionary, Context { engine, out, .. }: &mut Context<'_, '_>) -> Outcome {
    let mut summary = spinning("verifying", || engine.index().summary())?;
    // The cache goes by content, so it may remember another file's name.
    if let (Origin::List(..), Some(first)) = (&dictionary.origin, summary.sources.first_mut()) {
        *first = engine.name().into();
    }
    if out.format == Format::Json {
        out.json(&summary);
        return Ok(Status::Answered);
    }
    let Summary { tiers, options, .. } = &summary;
    let file = match (&dictionary.cached, &dictionary.origin) {
        (Some(file), _) | (None, Origin::Index(file)) => file.display().to_string(),
        _ => "in memory".into(),
    };
    let options = [
        options.language().map(|language| format!("--language {}", language.code())),
        options.fold_accents.then(|| "--fold-accents".to_owned()),
        options.locale.map(|_| "--locale tr".to_owned()),
        options.respelling().map(|rules| format!("--respell {rules}")),
    ];
    let options: Vec<String> = options.into_iter().flatten().collect();
    let [common, standard, rare] = [tiers.common, tiers.standard, tiers.rare].map(grouped);
    let facts = [
        ("index", format!("{file} (format {}, {}, verified)", summary.format_version, megabytes(summary.bytes))),
        ("sources", summary.sources.join(", ")),
        ("options", if options.is_empty() { "none".into() } else { options.join(" ") }),
        ("words", format!("{} ({common} common, {standard} standard, {rare} rare)", grouped(summary.words))),
        ("edges", grouped(summary.edges)),
        ("alphabet", format!("{} letters", summary.alphabet)),
        ("fingerprint", summary.fingerprint.clone()),
    ];
    out.lines(facts.iter().map(|(name, fact)| format!("{name:<13}{}", printable(fact))));
    let row = |cells: [String; 6]| cells.map(|cell| format!("{cell:>11}")).concat().split_off(4);
    out.line("");
    out.line(row(["letters", "words", "edges", "components", "isolated", "largest"].map(String::from)));
    let lengths = summary.lengths.iter();
    out.lines(
        lengths.map(|of| row([of.letters, of.words, of.edges, of.components, of.isolated, of.largest].map(grouped))),
    );
    Ok(Status::Answered)
}
