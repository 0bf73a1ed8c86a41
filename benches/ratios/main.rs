//! Times the `wordpath` program beside plain solvers, on generated puzzles and the built-in list.
//!
//! The program is timed as a whole process on one thread, reading and printing included. A plain solver is timed on
//! its search alone. They take turns, the best run of each counts, and their answers must agree.

mod plain;

use std::fs::{self, File};
use std::process::Command;
use std::time::Instant;

use fastrand::Rng;
use tempfile::TempDir;
use wordpath::Index;

use crate::plain::{FAR, Graph, GridSearch};

const ROUNDS: usize = 5;
/// A plain solver does at most this many of a batch's puzzles, and its time is scaled up.
const SAMPLE: usize = 5_000;

fn main() {
    let index = Index::built_in().unwrap();
    let words: Vec<&str> = index.words().unwrap().map(|(word, _)| word).collect();
    let bench = Bench { folder: TempDir::new().unwrap() };
    bench.run("index");

    println!("| work | plain | wordpath | ratio |\n| --- | ---: | ---: | ---: |");
    grids(&bench, &words);
    ladders(&bench, &words);
    let graph = || Graph::new(&words).shortest("cold", "warm");
    let [plain, ours] = best_of([&mut || seconds(graph).1, &mut || bench.run("index --threads 1")]);
    row("building the index, against a graph alone", plain, ours);

    println!("\n| work | wordpath |\n| --- | ---: |");
    let mut random = Rng::with_seed(1);
    let rows = Vec::from_iter((0..1000).map(|_| String::from_iter((0..1000).map(|_| random.lowercase()))));
    let entries = Vec::from_iter(rows.iter().enumerate().map(|(at, row)| &row[at / 2..][..4 + at % 9]));
    fs::write(bench.folder.path().join("1000x1000"), rows.join("\n")).unwrap();
    fs::write(bench.folder.path().join("1000-entries"), entries.join("\n")).unwrap();
    for query in [
        "grid --file 1000x1000 --straight --find @1000-entries",
        "--version",
        "ladder cold warm",
        "grid tdg/aey/sil",
        "ladder cat house --moves change,add,remove,anagram",
        "longest --letters 6",
    ] {
        println!("| `{query}` | {} |", milliseconds(best_of([&mut || bench.run(query)])[0]));
    }
    for (batch, input) in [("batch grid", "boards --qu"), ("batch ladder", "pairs")] {
        let on = |threads| bench.run(&format!("{batch} {input} --threads {threads}"));
        let [one, two] = best_of([&mut || on(1), &mut || on(2)]);
        println!("| `{batch}`, two threads over one | {:.2}× |", one / two);
    }
    options(&bench);
}

/// An everyday option should not send a batch down a slow path.
fn options(bench: &Bench) {
    println!("\n| batch | option | time over that without |\n| --- | --- | ---: |");
    let for_boards = [
        "--avoid tea",
        "--match *e*",
        "--clean",
        "--vocabulary basic",
        "--straight",
        "--through 2,2",
        "--values scrabble",
        "--values scrabble --bonus 1,2=dw",
    ];
    let for_pairs = ["--count", "--moves change,anagram", "--moves change,add,remove"];
    for (work, batch, options) in [
        ("60,000 4x4 boards", "grid some-boards", &for_boards[..]),
        ("200,000 ladders", "ladder some-pairs", &for_pairs),
        ("1,000 ladders", "ladder five-letters", &["--via stone"]),
    ] {
        let plain = format!("batch {batch} --threads 1");
        for option in options {
            let [without, with] = best_of([&mut || bench.run(&plain), &mut || bench.run(&format!("{plain} {option}"))]);
            println!("| {work} | `{option}` | {:.1}× |", with / without);
        }
    }
}

fn grids(bench: &Bench, words: &[&str]) {
    let dice = |side: usize, count: usize| {
        bench.run(&format!("generate grid --size {side} --puzzles {count} --unfiltered --seed 1"));
        Vec::from_iter(bench.answers().lines().map(|board| board.replace("[qu]", "q").replace('/', "")))
    };
    let mut random = Rng::with_seed(1);
    let rich = |_| {
        let mut tiles = *b"streaneitlasdrep";
        random.shuffle(&mut tiles);
        String::from_utf8_lossy(&tiles).into_owned()
    };
    let rich: Vec<String> = (0..100_000).map(rich).collect();
    let standard = dice(4, 300_000);
    let some = &standard[..60_000];
    fs::write(bench.folder.path().join("some-boards"), some.join("\n")).unwrap();
    let count = |answer: &str| {
        let from_count = answer.split_once("\"count\":").map_or(answer, |(_, rest)| rest);
        from_count.split(['\t', ',']).next().unwrap().parse().unwrap()
    };

    // The plain solver's blank can be the tile qu and wordpath's the letter q, so both do without that letter.
    let without_q: Vec<&str> = words.iter().copied().filter(|word| !word.contains('q')).collect();
    fs::write(bench.folder.path().join("without-q"), without_q.join("\n")).unwrap();
    bench.run("index without-q --output without-q.idx");
    let mut blanks = some[..10_000].to_vec();
    for board in &mut blanks {
        let at = random.usize(..16);
        board.replace_range(at..=at, "?");
    }
    let mut search = GridSearch::new(&without_q, 4, 8);
    bench.race_batch(
        "10,000 4x4 boards with a blank",
        &blanks,
        "batch grid boards --index without-q.idx",
        count,
        |board| search.count(board),
    );

    for (work, boards, ways, options) in [
        ("60,000 4x4 boards, with their words", some, 8, " --list"),
        ("the same, by score", some, 8, " --list --sort score"),
        ("the same, as JSON with paths", some, 8, " --format json"),
        ("the same, as JSON with the best word", some, 8, " --format json --sort score --limit 1"),
        ("15,000 8x8 dice boards", &dice(8, 15_000), 8, ""),
        ("100,000 5x5 dice boards", &dice(5, 100_000), 8, ""),
        ("100,000 4x4 rich boards", &rich, 8, ""),
        ("300,000 4x4 dice boards, 4-way", &standard, 4, ""),
        ("300,000 4x4 dice boards", &standard, 8, ""),
    ] {
        let mut search = GridSearch::new(words, boards[0].len().isqrt(), ways);
        let command = format!("batch grid boards --qu --ways {ways}{options}");
        bench.race_batch(work, boards, &command, count, |board| search.count(board));
    }
}

fn ladders(bench: &Bench, words: &[&str]) {
    let mut graph = Graph::new(words);
    let mut random = Rng::with_seed(1);
    let components = ["cold", "black", "batter", "batters"].map(|word| {
        Vec::from_iter(
            words.iter().zip(graph.distances(word)).filter_map(|(&word, distance)| (distance != FAR).then_some(word)),
        )
    });
    let pair = || {
        let component = random.choice(&components)?;
        let from = random.choice(component)?;
        let to = random.choice(component)?;
        (from != to).then(|| format!("{from} {to}"))
    };
    let pairs: Vec<String> = std::iter::repeat_with(pair).flatten().take(1_000_000).collect();
    let of_five: Vec<&str> = pairs.iter().map(String::as_str).filter(|pair| pair.len() == 11).take(1000).collect();
    fs::write(bench.folder.path().join("five-letters"), of_five.join("\n")).unwrap();
    fs::write(bench.folder.path().join("some-pairs"), pairs[..200_000].join("\n")).unwrap();
    for (work, pairs) in [("3,000 ladders", &pairs[..3000]), ("a million ladders", &pairs)] {
        let solve = |pair: &str| pair.split_once(' ').map_or(0, |(from, to)| graph.shortest(from, to));
        bench.race_batch(work, pairs, "batch ladder pairs", |answer| answer.split(' ').count(), solve);
    }

    let mut count = 0;
    let [plain, ours] = best_of([&mut || seconds(|| count = graph.count("sail", "ruin", 10)).1, &mut || {
        bench.run("ladder sail ruin --length 10 --count --threads 1")
    }]);
    assert_eq!(bench.answers(), format!("{count}\n"));
    row(&format!("counting {} million ten-word ladders", count / 1_000_000), plain, ours);
}

struct Bench {
    folder: TempDir,
}

impl Bench {
    /// Runs the program, and returns the seconds that it took.
    fn run(&self, arguments: &str) -> f64 {
        let [answers, messages] =
            ["answers", "messages"].map(|name| File::create(self.folder.path().join(name)).unwrap());
        let mut command = Command::new(std::env::var_os("WORDPATH").expect("`make bench` names the program to time"));
        command.args(arguments.split(' ')).current_dir(&self.folder).env("WORDPATH_INDEX", "words.idx");
        let (status, time) = seconds(|| command.stdout(answers).stderr(messages).status().unwrap());
        assert!(status.success(), "{arguments}: {:?}", fs::read_to_string(self.folder.path().join("messages")));
        time
    }

    fn answers(&self) -> String {
        fs::read_to_string(self.folder.path().join("answers")).unwrap()
    }

    /// The third word of `command` is its file. `measure` gets from an answer the number that `solve` gives.
    fn race_batch<'p>(
        &self,
        work: &str,
        puzzles: &'p [String],
        command: &str,
        measure: impl Fn(&str) -> usize,
        mut solve: impl FnMut(&'p str) -> usize,
    ) {
        fs::write(self.folder.path().join(command.split(' ').nth(2).unwrap()), puzzles.join("\n")).unwrap();
        let sample = &puzzles[..puzzles.len().min(SAMPLE)];
        let mut wanted = Vec::new();
        let [plain, ours] =
            best_of([&mut || seconds(|| wanted = sample.iter().map(|puzzle| solve(puzzle)).collect()).1, &mut || {
                self.run(&format!("{command} --threads 1"))
            }]);
        assert!(self.answers().lines().take(sample.len()).map(measure).eq(wanted), "{work}: the answers differ");
        row(work, plain * puzzles.len() as f64 / sample.len() as f64, ours);
    }
}

fn seconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (std::hint::black_box(work()), began.elapsed().as_secs_f64())
}

fn best_of<const N: usize>(mut rivals: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    (0..ROUNDS).fold([f64::MAX; N], |best, _| std::array::from_fn(|at| best[at].min(rivals[at]())))
}

fn milliseconds(seconds: f64) -> String {
    format!("{:.*} ms", usize::from(seconds < 0.1), seconds * 1e3)
}

fn row(work: &str, plain: f64, ours: f64) {
    println!("| {work} | {} | {} | {:.1}× |", milliseconds(plain), milliseconds(ours), plain / ours);
}
