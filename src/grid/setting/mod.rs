//! Making boards: fair ones to play, and the highest-scoring one there is.

mod bag;
pub(crate) mod generate;
pub(crate) mod optimize;

use super::board::check_size;
use crate::{ErrorKind, Result};

/// Making a board means solving it thousands of times.
const MOST_TILES: usize = 100 * 100;

fn check_size_to_make(size: (usize, usize)) -> Result<()> {
    if size.0.saturating_mul(size.1) > MOST_TILES {
        return Err(ErrorKind::LimitExceeded
            .error(format_args!("--size is past the limit of {MOST_TILES} tiles for a board that is made")));
    }
    check_size(size)
}
