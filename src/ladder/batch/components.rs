//! The components of a batch's goals, under moves whose graph is not stored. A flood must not mix components: no word
//! would ever have reached all of its goals, and so none could be left out of a level.

use rayon::prelude::*;

use super::jobs::Goal;
use crate::Result;
use crate::ladder::Solver;
use crate::ladder::search::network::FAR;

/// Gives each goal its component and that component's weight, unless the index has them.
pub(super) fn find(solver: &mut Solver<'_>, goals: &mut [Goal<'_>]) -> Result<()> {
    let Some(first) = goals.first() else { return Ok(()) };
    let network = solver.networks.of(solver.networks.index.shelf_of(first.id))?;
    if !network.components.is_empty() || !network.is_reversible {
        return Ok(());
    }
    let mut components = vec![FAR; network.words.len()];
    let mut weights = Vec::new();
    for goal in goals {
        if components[goal.id as usize] == FAR {
            let (component, mut weight, mut level) = (weights.len() as u32, 0, vec![goal.id]);
            components[goal.id as usize] = component;
            while !level.is_empty() {
                // Looking up neighbours is most of the work, and they are remembered.
                let degree = |&word: &u32| solver.networks.budget.check().map(|()| network.forward.of(word).len());
                weight += level.len() + level.par_iter().with_min_len(64).map(degree).sum::<Result<usize>>()?;
                for other in std::mem::take(&mut level).into_iter().flat_map(|word| network.forward.of(word)) {
                    if components[other as usize] == FAR && network.is_open(other) {
                        components[other as usize] = component;
                        level.push(other);
                    }
                }
            }
            weights.push(weight);
        }
        goal.component = components[goal.id as usize];
        goal.weight = weights[goal.component as usize];
    }
    network.check()
}
