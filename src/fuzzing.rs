//! What must hold for any bytes at all. The fuzz targets and the seeded property tests both call these.

use std::sync::LazyLock;

use crate::engine::{Engine, Form, Request};
use crate::grid::{self, Board, BoardOptions, Rules, Scorer};
use crate::index::format::resealed;
use crate::ladder::{self, Moves, Options, Wanted, Which, batch};
use crate::{Budget, Error, ErrorKind, Folding, Hunspell, Index, Layout, Lexicon, ListOptions, Locale, Result, Tier};

/// One index whose letters fit a trie node's mask, and one whose letters do not.
static INDEXES: LazyLock<[Index; 2]> = LazyLock::new(|| {
    let words = "a at cat cot cog dog dot act tag tog cats cost coat quad café";
    ["", "абвгдежзийклмнопрстуфхцчшщъыьэюя cюt"].map(|more| {
        let mut lexicon = Lexicon::new(Folding::default());
        for (word, tier) in words.split(' ').chain(more.split(' ')).zip([Tier::Common, Tier::Rare].into_iter().cycle())
        {
            lexicon.add_word(word, tier);
        }
        Index::build(lexicon).unwrap()
    })
});

fn folding(flags: u8) -> Folding {
    let mut folding = Folding::default();
    folding.fold_accents = flags & 1 != 0;
    folding.locale = (flags & 2 != 0).then_some(Locale::Turkish);
    folding
}

fn assert_printable(error: &Error) {
    assert!(!error.to_string().contains(char::is_control), "{error:?}");
}

/// Two bytes of options, then a list. It is refused, or makes a sound index that can find each of its words.
pub fn list(data: &[u8]) {
    const LAYOUTS: [Layout; 7] =
        [Layout::Code, Layout::Marked, Layout::Lines, Layout::Table, Layout::Inline, Layout::Json, Layout::Hunspell];
    const ENCODINGS: [&str; 4] = ["utf-8", "utf-16be", "koi8-r", "shift_jis"];
    let [flags, choices, text @ ..] = data else { return };
    let mut options = ListOptions { skip_capitalized: flags & 4 != 0, ..ListOptions::default() };
    options.column = (flags & 8 != 0).then_some(usize::from(flags >> 6));
    options.layout = LAYOUTS.get(usize::from(choices & 15)).copied();
    options.encoding = ENCODINGS.get(usize::from(choices >> 4)).map(|name| name.parse().unwrap());

    let mut lexicon = Lexicon::new(folding(*flags));
    if let Err(error) = lexicon.add_list("list", text, &options) {
        return assert_printable(&error);
    }
    let index = Index::build(lexicon).unwrap();
    index.verify().unwrap();
    for (word, _) in index.words().unwrap() {
        assert!(index.contains(word).unwrap(), "{word:?} cannot be found");
    }
}

/// An `.aff` file, a line `---`, and a `.dic` file. They are refused, or give words that can be indexed.
pub fn hunspell(data: &[u8]) {
    let Some(at) = memchr::memmem::find(data, b"\n---\n") else { return };
    let dictionary = Hunspell::read("any.dic", &data[at + 5..], &data[..at]);
    match dictionary.and_then(|dictionary| dictionary.words(Folding::default(), &Budget::default(), |_, _| {})) {
        Ok(words) => list(&[&[0, 0xF2], words.as_bytes()].concat()),
        Err(error) => assert_printable(&error),
    }
}

/// A byte that picks a kind of batch, then its input. Every line of the output is JSON.
pub fn puzzles(data: &[u8]) {
    static ENGINE: LazyLock<Engine> =
        LazyLock::new(|| Engine::new(Index::from_bytes(INDEXES[0].as_bytes().into()).unwrap()));
    let [kind, text @ ..] = data else { return };
    let requests = [
        Request::BatchLadder(Default::default()),
        Request::BatchGrid(Default::default()),
        Request::BatchCheck(Default::default()),
    ];
    match streamed(&ENGINE, &requests[usize::from(kind % 3)], &format!("{}\n", String::from_utf8_lossy(text))) {
        Ok(answers) => {
            assert!(answers.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()), "{answers}")
        }
        Err(error) => assert_printable(&error),
    }
}

fn streamed(engine: &Engine, request: &Request, input: &str) -> Result<String> {
    let mut stream = engine.batch(request, Form::Json, &Budget::default())?;
    let mut answers = Vec::new();
    for chunk in [input, ""] {
        stream.feed(chunk, |output| {
            if let crate::engine::BatchOutput::Answers(lines) = output {
                answers.extend_from_slice(lines);
            }
            std::ops::ControlFlow::Continue(())
        })?;
    }
    Ok(String::from_utf8(answers).unwrap())
}

/// A byte of options, then a board. It is refused, or is read back from its line and scored alike both ways.
pub fn board(data: &[u8]) {
    let [flags, text @ ..] = data else { return };
    let mut options = BoardOptions { folding: folding(*flags), qu: flags & 4 != 0, size: None };
    options.size = (flags & 8 != 0).then_some((usize::from(flags >> 4 & 3), usize::from(flags >> 6)));
    let board = match Board::parse(&String::from_utf8_lossy(text), &options) {
        Ok(board) => board,
        Err(error) => return assert_printable(&error),
    };
    options.qu = false;
    options.size = None;
    let again = Board::parse(&board.to_string(), &options).unwrap();
    assert_eq!((again.rows(), again.columns(), &again), (board.rows(), board.columns(), &board));

    let index = &INDEXES[0];
    let rules = Rules::default();
    let solution = grid::Solver::new(index, &rules).unwrap().solve(&board).unwrap();
    let tally = Scorer::new(index, &rules).unwrap().score(&[board]).unwrap()[0];
    assert_eq!((tally.words, tally.score), (solution.words.len(), solution.score));
}

/// A byte that picks an index, then edits of four bytes each. The checksums are made right, so the nonsense reaches
/// the searches, which may answer anything or report damage, but must end.
pub fn index(data: &[u8]) {
    const PREAMBLE: usize = 20;
    const HEADER: u8 = 15;
    let [choice, edits @ ..] = data else { return };
    let edits_of = |part: u8| edits.as_chunks::<4>().0.iter().filter(move |edit| edit[0] & 15 == part);
    let place = |edit: &[u8; 4], length: usize| usize::from(u16::from_le_bytes([edit[1], edit[2]])) % length;

    let mut part = 0;
    let mut file = resealed(INDEXES[usize::from(choice & 1)].as_bytes(), |_, layout, bytes| {
        for edit in edits_of(part) {
            let at = place(edit, bytes.len().max(1));
            match edit[0] >> 4 {
                0 => bytes.truncate(at),
                1 => bytes.extend([edit[3]; 4]),
                2 => *layout = edit[3].into(),
                _ => bytes.get_mut(at).into_iter().for_each(|byte| *byte = edit[3]),
            }
        }
        part += 1;
    });
    let (preamble, rest) = file.split_at_mut(PREAMBLE);
    let header = &mut rest[..u32::from_le_bytes(preamble[12..16].try_into().unwrap()) as usize];
    edits_of(HEADER).for_each(|edit| header[place(edit, header.len())] = edit[3]);
    preamble[16..].copy_from_slice(&crc32fast::hash(header).to_le_bytes());

    let Some(index) = survived(Index::from_bytes(file)) else { return };
    survived(index.summary());
    survived(index.near_spellings("cit", 3).and_then(|_| index.completions("c", 3)));
    survived(index.graph(3).map(petgraph::algo::connected_components));
    survived(ask_ladders(&index, Moves::CHANGE));
    survived(ask_ladders(&index, Moves::CHANGE | Moves::ADD | Moves::ANAGRAM));
    survived(ask_ladders(&index, Moves::ADD | Moves::REMOVE));
    survived(ask_grids(&Engine::new(index)));
}

fn survived<T>(outcome: Result<T>) -> Option<T> {
    let check = |error: &Error| {
        assert!(matches!(error.kind(), ErrorKind::DamagedIndex | ErrorKind::NewerIndex), "{error:?}");
        assert_printable(error);
    };
    outcome.inspect_err(check).ok()
}

fn ask_ladders(index: &Index, moves: Moves) -> Result<()> {
    let mut solver = ladder::Solver::new(index, &Options { moves, ..Options::default() })?;
    let _ = (solver.shortest("cat", "dog")?, solver.shortest_via("cat", "dot", "tag")?, solver.neighbors("cot")?);
    let _ = (solver.count("cat", "dog", Which::Shortest)?, solver.count("cat", "tag", Which::Length(7))?);
    if let Ok(mut listed) = solver.list("cat", "dog", Which::Length(5))? {
        while listed.next_ladder()?.is_some() {}
    }
    let _ = (solver.longest_of_length(3)?, solver.check(&["cat", "cot"], None, None)?);
    let _ =
        solver.generate(&Wanted { letters: Some(3), steps: Some(1..=2), puzzles: Some(2), ..Wanted::default() }, 1)?;
    index.all_words()?;
    let pairs: Vec<_> = (1..index.word_count() as u32).map(|word| [word - 1, word]).collect();
    batch::solve(&mut solver, &pairs, batch::Wanted::Ladders, batch::Strategy::Shared, usize::MAX).map(drop)
}

fn ask_grids(engine: &Engine) -> Result<()> {
    let boards = ["cat/dog/stю", "c[at]/[qu]o/sa", "cat/dog/sta", "c?/ot"];
    let mut solver = grid::Solver::new(engine.index(), &Rules::default())?;
    for board in boards {
        survived(solver.solve(&board.parse()?));
        survived(solver.count_by_tile(&board.parse()?));
    }
    streamed(engine, &Request::BatchGrid(Default::default()), &(boards.join("\n") + "\n")).map(drop)
}

/// The same checks, on seeded input that is close to the real forms.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// Runs `check` on `cases` strings of `pieces`, each after two random bytes.
    fn on_jumbles(cases: usize, pieces: &str, check: impl Fn(&[u8])) {
        let mut random = Random::new(1);
        let pieces = Vec::from_iter(pieces.split('¦'));
        for _ in 0..cases {
            let mut data = random.bits().to_le_bytes()[..2].to_vec();
            for _ in 0..random.below(24) {
                data.extend(random.pick(&pieces).unwrap().bytes());
            }
            check(&data);
        }
    }

    #[test]
    fn any_list_is_indexed_or_refused() {
        let pieces =
            "cat¦Word¦ΟΣ¦e\u{301}¦İ¦ß¦12¦\n¦\n¦\r¦,¦;¦\t¦ ¦\"¦'¦=¦*¦[¦]¦{¦}¦:¦/¦#¦\u{feff}¦\u{200d}¦\x1b¦Total";
        on_jumbles(3000, pieces, list);
    }

    #[test]
    fn any_hunspell_dictionary_is_expanded_or_refused() {
        let pieces =
            "SFX A Y 1\n¦SFX A 0 s/B .\n¦PFX B Y 1\n¦PFX B a re [^x]\n¦FLAG long\n¦AF 1\n¦AF AB\n¦NEEDAFFIX A\n¦[";
        on_jumbles(1000, pieces, |data| hunspell(&[&data[2..], b"\n---\n2\nact/AB\nax/1"].concat()));
    }

    #[test]
    fn any_board_is_solved_or_refused() {
        let pieces = "c¦a¦t¦O¦g¦qu¦[qu]¦?¦.¦/¦\n¦ ¦,¦|¦-¦[¦]¦\"¦2¦e\u{301}¦Σ¦æ";
        on_jumbles(5000, pieces, |data| board(&data[1..]));
    }

    #[test]
    fn any_batch_is_answered_in_json() {
        let pieces = "cat¦dog¦ ¦,¦\n¦/¦[¦]¦{¦}¦\"¦\"board\":¦\"ladder\":¦4¦→¦\\¦\x1b";
        on_jumbles(300, pieces, |data| puzzles(&data[1..]));
    }

    #[test]
    fn nonsense_under_good_checksums_is_survived() {
        let mut random = Random::new(1);
        for _ in 0..1000 {
            let mut data = vec![random.bits() as u8];
            for _ in 0..=random.below(3) {
                let [part, low, high, value, ..] = random.bits().to_le_bytes();
                data.extend([part, low, high, value >> random.below(8)]);
            }
            index(&data);
        }
    }

    #[test]
    fn derived_sections_of_another_layout_are_rebuilt() {
        for derived in ["graph.", "trie."] {
            let other = resealed(INDEXES[0].as_bytes(), |name, layout, bytes| {
                if name.starts_with(derived) {
                    *layout = 99;
                    *bytes = b"of another shape".into();
                }
            });
            assert_eq!(Index::from_bytes(other).unwrap().as_bytes(), INDEXES[0].as_bytes());
        }
    }
}
