//! Answers for a terminal. The forms that programs read are the library's.

pub mod board;
pub mod compare_view;
pub mod grid_view;
pub mod ladder_view;
pub mod layout;
pub mod look;
pub mod meaning_view;
pub mod search_view;
pub mod swipe_view;
