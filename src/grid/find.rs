//! Where given words lie. It is the usual search, over an index of just those words.

use foldhash::{HashMap, HashSet};

use super::dfs::Dfs;
use super::{Board, Cell, Rules};
use crate::lexicon::fold::skeleton;
use crate::{Index, Lexicon, Result, Tier, limits};

/// The paths of one word.
pub(crate) type Places = Vec<Vec<Cell>>;

/// The places of each folded word: every line if lines are straight, and otherwise one path. Only the rules about
/// paths apply. Printed grids often have no accents, so a word that is absent is also sought without its own.
pub(crate) fn places(board: &Board, words: &[&str], rules: &Rules) -> Result<Vec<Places>> {
    if words.is_empty() {
        return Ok(Vec::new());
    }
    let mut lexicon = Lexicon::new(board.folding);
    for word in words {
        lexicon.add_word(word, Tier::Common);
        lexicon.add_word(&skeleton(word), Tier::Common);
    }
    let index = Index::build_within(lexicon, &rules.budget)?;
    let Rules { ways, straight, forward, through, .. } = *rules;
    let any_length =
        Rules { min_letters: 1, max_letters: usize::MAX, budget: rules.budget.clone(), ..Rules::default() };
    let mut dfs = Dfs::new(&index, &Rules { ways, straight, forward, through, ..any_length })?;
    dfs.findings.wants_every_path = rules.is_straight();
    dfs.search(board, limits::GRID_STEPS, &mut ())?;

    let mut found: HashMap<&str, Places> = HashMap::default();
    let mut seen = HashSet::default();
    for find in &dfs.findings.finds {
        let path = &dfs.findings.paths[find.path.clone()];
        // A palindrome is met from both its ends.
        let (first, last) = (path[0], path[path.len() - 1]);
        if seen.insert((find.node, first.min(last), first.max(last))) {
            let cells = path.iter().map(|&place| dfs.path.cell(place as usize));
            found.entry(dfs.findings.text(find.node)?).or_default().push(cells.collect());
        }
    }
    found.values_mut().for_each(|places| places.sort_unstable());
    let places_of = |word: &&str| found.get(word).or_else(|| found.get(&*skeleton(word))).cloned().unwrap_or_default();
    Ok(words.iter().map(places_of).collect())
}
