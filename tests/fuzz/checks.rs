//! What must hold for any bytes at all. The fuzz targets and the seeded property tests both call these.

use std::sync::LazyLock;

use wordpath::grid::{self, Board, BoardOptions, Rules, Scorer};
use wordpath::internal::{index as stored, ladder as ladders};
use wordpath::ladder::{self, Moves, Options, Which};
use wordpath::{Error, ErrorKind, Folding, Index, Layout, Lexicon, ListOptions, Locale, Result, Tier, petgraph};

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
    (folding.fold_accents, folding.locale) = (flags & 1 != 0, (flags & 2 != 0).then_some(Locale::Turkish));
    folding
}

fn assert_printable(error: &Error) {
    assert!(!error.to_string().contains(char::is_control), "{error:?}");
}

/// Two bytes of options, then a list. It is refused, or makes a sound index that can find each of its words.
pub fn list(data: &[u8]) {
    const LAYOUTS: [Layout; 5] = [Layout::Lines, Layout::Table, Layout::Inline, Layout::Json, Layout::Hunspell];
    const ENCODINGS: [&str; 4] = ["utf-8", "utf-16be", "koi8-r", "shift_jis"];
    let [flags, choices, text @ ..] = data else { return };
    let mut options = ListOptions::default();
    options.skip_capitalized = flags & 4 != 0;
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

/// A byte of options, then a board. It is refused, or is read back from its line and scored alike both ways.
pub fn board(data: &[u8]) {
    let [flags, text @ ..] = data else { return };
    let mut options = BoardOptions::default();
    (options.folding, options.qu) = (folding(*flags), flags & 4 != 0);
    options.size = (flags & 8 != 0).then_some((usize::from(flags >> 4 & 3), usize::from(flags >> 6)));
    let board = match Board::parse(&String::from_utf8_lossy(text), &options) {
        Ok(board) => board,
        Err(error) => return assert_printable(&error),
    };
    (options.qu, options.size) = (false, None);
    let again = Board::parse(&board.to_string(), &options).unwrap();
    assert_eq!((again.rows(), again.columns(), &again), (board.rows(), board.columns(), &board));

    let (index, rules) = (&INDEXES[0], Rules::default());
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
    let mut file = stored::resealed(&INDEXES[usize::from(choice & 1)], |_, layout, bytes| {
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
    survived(stored::summarize(&index));
    survived(stored::near_spellings(&index, "cit", 3).and_then(|_| stored::completions(&index, "c", 3)));
    survived(index.graph(3).map(petgraph::algo::connected_components));
    survived(ask_ladders(&index, Moves::CHANGE));
    survived(ask_ladders(&index, Moves::CHANGE | Moves::ADD | Moves::ANAGRAM));
    survived(ask_ladders(&index, Moves::ADD | Moves::REMOVE));
    survived(ask_grids(&index));
}

fn survived<T>(outcome: Result<T>) -> Option<T> {
    let check = |error: &Error| {
        assert!(matches!(error.kind(), ErrorKind::DamagedIndex | ErrorKind::NewerIndex), "{error:?}");
        assert_printable(error);
    };
    outcome.inspect_err(check).ok()
}

fn ask_ladders(index: &Index, moves: Moves) -> Result<()> {
    let mut options = Options::default();
    options.moves = moves;
    let mut solver = ladder::Solver::new(index, &options)?;
    let _ = (solver.shortest("cat", "dog")?, solver.shortest_via("cat", "dot", "tag")?, solver.neighbors("cot")?);
    let _ = (solver.count("cat", "dog", Which::Shortest)?, solver.count("cat", "tag", Which::Length(7))?);
    if let Ok(mut listed) = solver.list("cat", "dog", Which::Length(5))? {
        while listed.next_ladder()?.is_some() {}
    }
    let _ = (ladders::longest_of_length(&mut solver, 3)?, solver.check(&["cat", "cot"], None, None)?);
    let request = ladders::Request { letters: 3, steps: 1, to: None, unique: false, puzzles: 2, seed: 1 };
    let _ = ladders::generate(&mut solver, &request)?;
    let pairs: Vec<_> = (1..index.word_count() as u32).map(|word| [word - 1, word]).collect();
    ladders::solve_batch(&mut solver, &pairs, ladders::Strategy::Shared, usize::MAX).map(drop)
}

fn ask_grids(index: &Index) -> Result<()> {
    let boards = ["cat/dog/stю", "c[at]/[qu]o/sa", "cat/dog/sta", "c?/ot"].map(|board| board.parse().unwrap());
    let mut solver = grid::Solver::new(index, &Rules::default())?;
    boards.iter().for_each(|board| drop(survived(solver.solve(board))));
    let (mut scorer, words) = (Scorer::new(index, &Rules::default())?, stored::all_words(index)?);
    wordpath::internal::grid::score_each(&mut scorer, &boards, Some(&words), |tally, listed| {
        words.append(listed, b" ", &mut Vec::new());
        survived(tally);
        Ok(())
    })
}
