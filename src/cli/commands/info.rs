//! `info`.

use serde_json::json;
use wordpath::internal::index::{Summary, summarize};
use wordpath::internal::text::printable;

use super::Context;
use crate::dictionary::Origin;
use crate::failure::{Outcome, Status};
use crate::grammar::Format;
use crate::progress::spinning;
use crate::render::{grouped, megabytes};

pub fn run(Context { dictionary, out, .. }: &mut Context<'_, '_>) -> Outcome {
    let mut summary = spinning("verifying", || summarize(&dictionary.index))?;
    // The cache goes by content, so it may remember another file's name.
    if matches!(dictionary.origin, Origin::List(_)) {
        summary.sources = vec![dictionary.name.clone()];
    }
    if out.format == Format::Json {
        out.line(json!(summary));
        return Ok(Status::Answered);
    }
    let Summary { tiers, options, .. } = &summary;
    let file = dictionary
        .cached
        .as_deref()
        .or(dictionary.origin.path())
        .map_or("in memory".into(), |path| path.display().to_string());
    let options = [
        options.fold_accents.then(|| "--fold-accents".to_owned()),
        options.locale.map(|locale| format!("--locale {locale}")),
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
