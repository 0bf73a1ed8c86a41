//! `ladder`.

use std::time::{Duration, Instant};

use wordpath::internal::index::is_offensive;
use wordpath::ladder::{Answer, Ladders, NoLadder, Options, Solver};
use wordpath::{ErrorKind, Index, Lexicon, ListOptions, Tier, Vocabulary};

use super::Context;
use crate::dictionary::Dictionary;
use crate::failure::{Outcome, Result, Status, note, warn};
use crate::grammar::{Format, LadderArgs, LadderRules, Question};
use crate::progress::spinning;
use crate::render::ladder::{Reply, Writer};
use crate::render::{self, dot, ladder_view, svg};
use crate::{input, signals, watch};

pub fn options(rules: &LadderRules, dictionary: &Dictionary) -> Result<Options> {
    dictionary.warn_if_tierless(rules.vocabulary)?;
    let mut options = Options::default();
    options.vocabulary = rules.vocabulary;
    options.moves = rules.moves.iter().copied().reduce(|all, more| all | more).unwrap_or_default();
    options.budget = signals::budget();
    options.avoid = rules.avoid_words().map(String::from).collect();
    for file in rules.avoid_files() {
        let mut lexicon = Lexicon::new(dictionary.index.folding());
        match lexicon.add_list(&input::name_of(&file), input::open(&file)?, &ListOptions::default()) {
            // A setter's list of used words starts out empty.
            Err(error) if error.kind() == ErrorKind::BadList && file.metadata().is_ok_and(|file| file.len() <= 2) => {
                continue;
            }
            report => report?.warnings.iter().for_each(warn),
        }
        options.avoid.extend(Index::build(lexicon)?.words()?.map(|(word, _)| word.to_owned()));
    }
    Ok(options)
}

/// Answers any question that takes one line.
pub fn ask<'a>(
    solver: &mut Solver<'a>,
    question: &Question,
    from: &str,
    to: &str,
) -> wordpath::Result<Answer<Reply<'a>>> {
    if question.count {
        return Ok(solver.count(from, to, question.which())?.map(Reply::Count));
    }
    let ladder = match &question.via {
        Some(via) => solver.shortest_via(from, via, to),
        None => solver.shortest(from, to),
    };
    Ok(ladder?.map(Reply::Ladder))
}

pub fn run(args: &LadderArgs, context: &mut Context<'_, '_>) -> Outcome {
    let LadderArgs { from, to, question, .. } = args;
    let dictionary = context.dictionary;
    let options = options(&args.rules, dictionary)?;
    let mut solver = Solver::new(&dictionary.index, &options)?;
    if args.watch {
        watch::ladder::run(&mut solver, from, to, context.out.look)?;
    }
    let (ends, writer) = ([from, to].map(|word| dictionary.echo(word)), Writer::new(context.out, dictionary, question));
    let answer = if args.is_listing() {
        match spinning("searching", || solver.list(from, to, question.which()))? {
            Ok(ladders) => return list(ladders, args.limit.unwrap_or(usize::MAX), context).map(|()| Status::Answered),
            Err(reason) => Err(reason),
        }
    } else {
        spinning(if question.count { "counting" } else { "searching" }, || ask(&mut solver, question, from, to))?
    };

    let out = &mut *context.out;
    match &answer {
        Ok(Reply::Ladder(ladder)) if !question.hint => {
            let is_plain = question.via.is_none() && out.is_for_the_eye();
            let common = if is_plain { common_rival(ladder, &options, &dictionary.index)? } else { None };
            show(ladder, common.as_deref(), context)?;
        }
        Ok(Reply::Ladder(ladder)) if out.is_for_the_eye() => out.line(ladder_view::hint(ladder, out.look)),
        Ok(Reply::Count(count)) if out.is_for_the_eye() => {
            out.line(ladder_view::count(count, question.length, out.look))
        }
        Err(_) if out.format == Format::Svg => out.line(svg::sentence(&render::ladder::no_ladder(&ends[0], &ends[1]))),
        Err(_) if out.format == Format::Dot => out.line(dot::sentence(&render::ladder::no_ladder(&ends[0], &ends[1]))),
        _ => writer.answer(&mut out.buffer, &ends[0], &ends[1], &answer),
    }
    if let Err(reason) = &answer {
        explain(reason, context)?;
    }
    Ok(Status::answered_if(answer.is_ok()))
}

/// Gives the reason for no ladder on standard error, where it is likely a slip or a person is reading.
pub fn explain(reason: &NoLadder, context: &mut Context<'_, '_>) -> Result<()> {
    let sentence = match reason {
        NoLadder::UnknownWord(word) => context.dictionary.lacks_but_has(word)?,
        _ if *reason == NoLadder::DifferentLengths || context.out.look.is_terminal => context.dictionary.reason(reason),
        _ => return Ok(()),
    };
    context.out.flush().map(|()| note(sentence))
}

/// Writes one ladder in any format. For the eye, its rival of common words stands beside it.
pub fn show(
    ladder: &[&str],
    common: Option<&[&str]>,
    Context { dictionary, out, .. }: &mut Context<'_, '_>,
) -> Result<()> {
    match out.format {
        Format::Svg => out.line(svg::ladders(&[ladder.to_vec()])),
        Format::Dot => {
            let mut graph = dot::Graph::begin(&mut out.buffer);
            graph.add(ladder, &mut out.buffer);
            graph.end(&mut out.buffer);
        }
        _ if out.is_for_the_eye() => out.lines(ladder_view::single(ladder, common, &dictionary.index, out.look)?),
        _ => Writer::of_ladders(out, dictionary).ladder(&mut out.buffer, ladder),
    }
    Ok(())
}

/// The shortest ladder of common words, if `ladder` uses others and there is one.
fn common_rival<'a>(ladder: &[&str], options: &Options, index: &'a Index) -> Result<Option<Vec<&'a str>>> {
    let [from, between @ .., to] = ladder else { return Ok(None) };
    let tiers = between.iter().map(|word| index.tier(word)).collect::<wordpath::Result<Vec<_>>>()?;
    if tiers.iter().all(|&tier| tier == Some(Tier::Common)) {
        return Ok(None);
    }
    let mut options = options.clone();
    options.vocabulary = Vocabulary::Common;
    Ok(inoffensive(index, options, from, to)?.ok())
}

/// The default ladder among those that the program may volunteer.
pub fn inoffensive<'a>(index: &'a Index, mut options: Options, from: &str, to: &str) -> Result<Answer<Vec<&'a str>>> {
    loop {
        let answer = Solver::new(index, &options)?.shortest(from, to)?;
        let Ok([_, between @ .., _]) = answer.as_deref() else { return Ok(answer) };
        let Some(word) = between.iter().find(|word| is_offensive(word)) else { return Ok(answer) };
        options.avoid.push(word.to_string());
    }
}

fn list(mut ladders: Ladders<'_>, limit: usize, Context { dictionary, out, .. }: &mut Context<'_, '_>) -> Result<()> {
    const LONGEST_SILENCE: Duration = Duration::from_millis(100);
    let writer = Writer::of_ladders(out, dictionary);
    let mut graph = (out.format == Format::Dot).then(|| dot::Graph::begin(&mut out.buffer));
    let (mut drawn, mut count, mut length, mut flushed) = (Vec::new(), 0, 0, Instant::now());
    let mut has_rare = false;
    while count < limit
        && let Some(ladder) = ladders.next_ladder()?
    {
        match &mut graph {
            Some(graph) => graph.add(ladder, &mut out.buffer),
            None if out.format == Format::Svg && count == svg::MOST_LADDERS => {
                warn(format_args!("the picture holds only the first {count} ladders; --format dot has no limit"));
                break;
            }
            None if out.format == Format::Svg => drawn.push(ladder.to_vec()),
            None if out.is_for_the_eye() => {
                out.line(ladder_view::row(ladder, &dictionary.index, out.look, &mut has_rare)?)
            }
            None => writer.ladder(&mut out.buffer, ladder),
        }
        (count, length) = (count + 1, ladder.len());
        // The next ladder may be long in coming, so early ones go out at once and later ones without much delay.
        if count <= 16 || (count % 64 == 0 && flushed.elapsed() > LONGEST_SILENCE) {
            flushed = out.flush().map(|()| Instant::now())?;
        }
        out.flush_if_full()?;
    }
    match graph {
        Some(graph) => graph.end(&mut out.buffer),
        None if out.format == Format::Svg => out.line(svg::ladders(&drawn)),
        None if out.is_for_the_eye() => {
            out.line(ladder_view::list_summary(count, count == limit, length, has_rare, out.look))
        }
        None => {}
    }
    Ok(())
}
