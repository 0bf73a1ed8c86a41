//! A remedy is a promise: each command here falls short, and then works with each remedy that it printed.

use crate::sandbox::Sandbox;

const THEME: &str = "planet,comet,galaxy,orbit,rocket,saturn,meteor,eclipse,gravity,nebula,crater,lunar,solar,venus,\
                     mercury,pluto,cosmos,shuttle,station,asteroid";

/// A command that falls short, and the options that its remedies must name, in order. An option comes with a value
/// where the remedy leaves that to the user.
type Case<'a> = (&'a str, &'a [&'a str]);

fn follow_each_remedy(sandbox: &Sandbox, cases: &[Case<'_>]) {
    for &(line, options) in cases {
        let said = sandbox.run(line).err;
        let (_, advice) = said
            .lines()
            .rev()
            .find_map(|line| line.rsplit_once("; "))
            .unwrap_or_else(|| panic!("{line}: no remedy in {said:?}"));
        let remedies: Vec<&str> = advice.split(", or ").collect();
        assert_eq!(remedies.len(), options.len(), "{line}: {said}");
        for (remedy, option) in remedies.into_iter().zip(options) {
            let mended = sandbox.run(&mended(line, remedy, option)).status(0);
            assert!(!mended.err.contains("; "), "{mended:?}");
        }
    }
}

/// The command after `remedy`.
fn mended(line: &str, remedy: &str, option: &str) -> String {
    let (flag, chosen) = option.split_once(' ').unwrap_or((option, ""));
    let (action, printed) = remedy.split_once(flag).unwrap_or_else(|| panic!("{line}: {remedy:?} lacks {flag}"));
    let value = if chosen.is_empty() { printed } else { chosen };
    let others = line.split(" --").filter(|part| part.split(' ').next() != flag.strip_prefix("--"));
    let without = others.collect::<Vec<_>>().join(" --");
    if ["change ", "lower ", "raise ", "drop "].contains(&action) {
        assert_ne!(without, line, "{remedy:?} blames an option that was not given");
    }
    if action == "drop " { without } else { format!("{without} {flag} {value}") }
}

#[test]
fn a_theme_fits_the_size_that_is_named() {
    for options in ["--seed 1", "--seed 2 --puzzles 3", "--seed 3 --ways 4 --avoid the", "--seed 4 --size 7x7"] {
        let line = format!("generate grid {options} --contains {THEME}");
        follow_each_remedy(&Sandbox::english(), &[(&line, &["--size", "--contains planet"])]);
    }
}

#[test]
fn remedies_for_word_searches() {
    let sandbox = Sandbox::english();
    sandbox.write("empty.txt", "# Week 3\n");
    sandbox.write("clues.txt", "zorp: Our robot\n");
    let too_small = format!("generate grid --seed 1 --straight --size 9 --puzzles 3 --contains {THEME}");
    follow_each_remedy(
        &sandbox,
        &[
            (&too_small, &["--size", "--contains planet"]),
            ("generate grid --seed 1 --forward --contains cat,dog --through 1,1", &["--through", "--contains cat"]),
            ("generate grid --seed 1 --straight --contains cat --min-words 999", &["--min-words 2"]),
            ("generate grid --seed 1 --straight --contains @empty.txt", &["--contains cat"]),
            ("generate grid --seed 1 --straight --qu", &["--qu"]),
            ("generate grid --seed 1 --straight --difficulty easy", &["--difficulty"]),
            ("generate grid --seed 1 --straight --clues", &["--contains cat", "--clues"]),
            ("generate grid --seed 1 --straight --clues --contains zorp", &["--meanings clues.txt", "--clues"]),
        ],
    );
}

#[test]
fn remedies_for_boards_that_cannot_be_set() {
    follow_each_remedy(
        &Sandbox::small(),
        &[
            ("generate grid --seed 1 --min-words 99", &["--min-words 2"]),
            ("generate grid --seed 1 --size 1x2", &["--size 4x4"]),
            ("generate grid --seed 1 --match zzz", &["--match c*"]),
            ("generate grid --seed 1 --max-words 0", &["--min-words", "--max-words 9"]),
            ("generate grid --seed 1 --size 9x9 --ways 4 --match cat --min 3 --use-all --through 1,1", &["--use-all"]),
            ("generate grid --seed 1 --size 200x200", &["--size 5x5"]),
            ("generate grid --seed 1 --contains r2d2", &["--contains robot"]),
        ],
    );
}

#[test]
fn remedies_for_ladders_that_cannot_be_set() {
    follow_each_remedy(
        &Sandbox::english(),
        &[
            ("generate ladder --seed 1 --letters 99", &["--letters 4"]),
            ("generate ladder --seed 1 --letters 3 --steps 40", &["--steps 5"]),
            ("generate ladder --seed 1 --letters 3 --to cold", &["--to cat"]),
            ("generate ladder --seed 1 --letters 2 --difficulty easy", &["--steps", "--difficulty"]),
            ("generate ladder --seed 1 --letters 4 --steps 2 --difficulty hard", &["--steps", "--difficulty"]),
            ("generate ladder --seed 1 --letters 3 --puzzles 900", &["--reuse-ends", "--puzzles 9"]),
            ("generate ladder --seed 1 --to cat --unique --puzzles 9000", &["--puzzles 9"]),
            ("generate ladder --seed 1 --to rhythm", &["--to cold"]),
            ("generate ladder --seed 1 --from rain,because", &["--from rain"]),
            (
                "generate ladder --seed 1 --from cat --difficulty easy --steps 4",
                &["--difficulty", "--steps", "--from rain"],
            ),
        ],
    );
}

#[test]
fn remedies_for_questions() {
    let sandbox = Sandbox::small();
    follow_each_remedy(
        &sandbox,
        &[
            ("ladder cat coat", &["--moves"]),
            ("grid te/ax --max 2", &["--min", "--max"]),
            ("grid te/ax --through 3,3", &["--through 1,1"]),
            ("grid te/ax --bonus 1,1=dw", &["--values scrabble"]),
            ("grid teaxyz", &["--size 2x3"]),
            ("words --match c-t", &["--match c?t"]),
        ],
    );
    follow_each_remedy(&Sandbox::with("cat abcdefghijklmnopq"), &[("grid abcdefghijklmnopq/", &["--max"])]);
    follow_each_remedy(&Sandbox::english(), &[("grid ????/????/????/???? --max 9 --hint", &["--hint"])]);
}

#[test]
fn english_tiers_are_advised_only_for_an_english_list() {
    let sandbox = Sandbox::english();
    sandbox.write("english.txt", sandbox.run("words --match co????").out);
    sandbox.write("spanish.txt", "casa\ncama\nrama\nrata\nruta\ncosa\n");
    sandbox.write("easy.txt", "casa\n");
    sandbox.run("words --vocabulary common --dict english.txt").says("--common english");
    sandbox.run("words --vocabulary common --dict spanish.txt").says("--common LIST");
    follow_each_remedy(
        &sandbox,
        &[("words --vocabulary common --dict spanish.txt", &["--common easy.txt", "--top 2"])],
    );
}
