//! Times the `wordpath` program beside plain solvers, on generated puzzles and the built-in list.
//!
//! The program is timed as a whole process on one thread, reading and printing included. A plain solver is timed on
//! its search alone. They take turns, the best run of each counts, and their answers must agree.

mod plain;

use std::fs::{self, File};
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;
use wordpath::Index;
use wordpath::internal::{InstructionSet, Random};

use crate::plain::{Graph, GridSearch, Trie};

const ROUNDS: usize = 7;
/// A plain solver does at most this many of a batch's puzzles, and its time is scaled up.
const SAMPLE: usize = 20_000;

fn main() {
    let index = Index::built_in().unwrap();
    let words: Vec<&str> = index.words().unwrap().map(|(word, _)| word).collect();
    let bench = Bench { folder: TempDir::new().unwrap() };
    bench.run("index");

    println!("Vector instructions: {}\n", InstructionSet::best().name());
    println!("| work | plain | wordpath | ratio |\n| --- | ---: | ---: | ---: |");
    grids(&bench, &words);
    ladders(&bench, &words);
    let graph = || Graph::new(&words).shortest("cold", "warm");
    let [plain, ours] = best_of([&mut || seconds(graph).1, &mut || bench.run("index")]);
    row("building the index, on every core", plain, ours);

    println!("\n| work | wordpath |\n| --- | ---: |");
    for query in ["--version", "ladder cold warm", "grid tdg/aey/sil", "longest --letters 6"] {
        println!("| `{query}` | {} |", milliseconds(best_of([&mut || bench.run(query)])[0]));
    }
    for batch in ["batch grid boards --qu", "batch ladder pairs"] {
        let on = |threads| bench.run(&format!("{batch} --threads {threads}"));
        let [one, two] = best_of([&mut || on(1), &mut || on(2)]);
        println!(
            "| `{}`, two threads over one | {:.2}× |",
            &batch[..batch.match_indices(' ').nth(1).unwrap().0],
            one / two
        );
    }
}

fn grids(bench: &Bench, words: &[&str]) {
    let mut playable: Vec<&str> = words.iter().copied().filter(|word| (3..=15).contains(&word.len())).collect();
    playable.sort_unstable();
    let trie = Trie::new(&Vec::from_iter((0..).zip(playable)), 0);
    let dice = |side: usize, count: usize| {
        bench.run(&format!("generate grid --size {side} --puzzles {count} --seed 1"));
        Vec::from_iter(bench.answers().lines().map(|board| board.replace("[qu]", "q").replace('/', "")))
    };
    let mut random = Random::new(1);
    let rich = |_| {
        let mut tiles = *b"streaneitlasdrep";
        random.shuffle(&mut tiles);
        String::from_utf8_lossy(&tiles).into_owned()
    };
    let (standard, rich) = (dice(4, 300_000), (0..100_000).map(rich).collect());
    for (work, boards, ways) in [
        ("15,000 8x8 dice boards", &dice(8, 15_000), 8),
        ("100,000 5x5 dice boards", &dice(5, 100_000), 8),
        ("100,000 4x4 rich boards", &rich, 8),
        ("300,000 4x4 dice boards, 4-way", &standard, 4),
        ("300,000 4x4 dice boards", &standard, 8),
    ] {
        let mut search = GridSearch::new(boards[0].len().isqrt(), ways, words.len());
        let command = format!("batch grid boards --qu --ways {ways}");
        let count = |answer: &str| answer.split('\t').next().unwrap().parse().unwrap();
        bench.race_batch(work, boards, &command, count, |board| search.count(&trie, board));
    }
}

fn ladders(bench: &Bench, words: &[&str]) {
    let (mut graph, mut random) = (Graph::new(words), Random::new(1));
    let components = ["cold", "black", "batter", "batters"].map(|word| {
        Vec::from_iter(words.iter().zip(graph.distances(word)).filter_map(|(&word, distance)| distance.and(Some(word))))
    });
    let pair = || {
        let component = random.pick(&components)?;
        let (from, to) = (random.pick(component)?, random.pick(component)?);
        (from != to).then(|| format!("{from} {to}"))
    };
    let pairs: Vec<String> = std::iter::repeat_with(pair).flatten().take(1_000_000).collect();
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
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordpath"));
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
        let (sample, mut wanted) = (&puzzles[..puzzles.len().min(SAMPLE)], Vec::new());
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
