//! The REPL, `--watch` and the games, on a pseudo-terminal.

use std::process::Command;

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

use crate::sandbox::Sandbox;

const PROMPT: &str = "wordpath> ";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

struct Terminal(PtySession);

impl Terminal {
    fn open(sandbox: &Sandbox, line: &str) -> Self {
        let mut command = sandbox.command(line);
        command.env("NO_COLOR", "1");
        Self::of(command)
    }

    fn of(mut command: Command) -> Self {
        command.env("TERM", "xterm");
        Self(spawn_command(command, Some(40_000)).unwrap())
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).and_then(|_| self.0.flush()).unwrap();
        self
    }

    /// Waits for `text`, which must be ASCII.
    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.0.exp_string(text).unwrap();
        self
    }

    /// Types a line once `prompt` shows.
    #[track_caller]
    fn at(&mut self, prompt: &str, line: &str) -> &mut Self {
        self.sees(prompt).press(line).press("\r")
    }

    #[track_caller]
    fn enter(&mut self, line: &str) -> &mut Self {
        self.at(PROMPT, line)
    }

    #[track_caller]
    fn exits_with(&mut self, code: i32) {
        self.0.exp_eof().unwrap();
        assert!(matches!(self.0.process().wait().unwrap(), WaitStatus::Exited(_, actual) if actual == code));
    }
}

#[test]
fn bare_pairs_and_boards_need_no_command() {
    let sandbox = Sandbox::small();
    let mut repl = Terminal::open(&sandbox, "");
    repl.sees("words.txt), 20 words");
    repl.enter("cat dog").sees("4 words, 3 steps");
    repl.enter("cat dgo").sees("did you mean dog");
    repl.enter("tdgaeysil").sees("5 words, 8 points").sees("easily 3");
    repl.enter("grid --limit 1").sees("3 points").sees("easily").sees("1 listed");
    repl.enter("grid --show daily").sees("daily  2 points");
    repl.enter("set ways 4").enter("tdg aey sil").sees("2 words, 4 points");
    repl.enter("gird teax").sees("'grid'");
    repl.enter("help ladder").sees("Examples:");
    repl.enter("quit").exits_with(0);
}

#[test]
fn rows_are_typed_or_pasted() {
    let sandbox = Sandbox::small();
    let mut repl = Terminal::open(&sandbox, "");
    repl.enter("grid").at("row> ", "te").at("row> ", "ax").at("row> ", "").sees("2 words, 2 points");
    repl.enter("\x1b[200~T D G\rA E Y\rS I L\x1b[201~").sees("5 words, 8 points");
    repl.enter("check ladder \x1b[200~1. cat\r2. cot\r3. cog\x1b[201~").sees("3 words; no ladder is shorter");
    repl.sees(PROMPT).press(CTRL_D).exits_with(0);
}

#[test]
fn tab_completes_and_history_lasts() {
    let sandbox = Sandbox::small();
    Terminal::open(&sandbox, "").enter("lad\tcat hog --cou\t").sees("2 shortest ladders").enter("quit").exits_with(0);
    let mut repl = Terminal::open(&sandbox, "");
    repl.enter("\x1b[A\x1b[A").sees("2 shortest ladders");
    repl.enter("ladder tai\ts dai\t").sees("between tails and daily");
}

#[test]
fn a_history_outlasts_a_failed_write_and_a_bad_byte() {
    const HISTORY: &str = "home/wordpath/history";
    let sandbox = Sandbox::small();
    std::fs::create_dir_all(sandbox.path("home/wordpath")).unwrap();
    let old: String = (0..2000).map(|number| format!("ladder cat dog --limit {number}\n")).collect();
    let old = [b"#V2\n\xff\n", old.as_bytes(), b"ladder cat hog --count\n"].concat();
    sandbox.write(HISTORY, &old);

    let mut cramped = Command::new("/bin/sh");
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$0\"", env!("CARGO_BIN_EXE_wordpath")]);
    cramped.current_dir(sandbox.path(".")).env_clear().env("NO_COLOR", "1");
    cramped.envs(["HOME", "XDG_STATE_HOME"].map(|name| (name, sandbox.path("home"))));
    Terminal::of(cramped).enter("cat dog").sees("3 steps").enter("quit").exits_with(0);
    assert!(sandbox.read(HISTORY) == old);
    assert_eq!(sandbox.files_in("home/wordpath").len(), 1);

    Terminal::open(&sandbox, "").enter("\x1b[A").sees("2 shortest ladders").enter("quit").exits_with(0);
    assert!(sandbox.read(HISTORY).ends_with(b"1999\nladder cat hog --count\nquit\n"));
}

#[test]
fn an_unknown_word_is_underlined_as_it_is_typed() {
    let sandbox = Sandbox::small();
    Terminal::of(sandbox.command("")).sees(PROMPT).press("ladder cat dx").sees("\x1b[4m\x1b[31mdx");
}

#[test]
fn ctrl_c_clears_the_line_or_cancels_the_query() {
    let sandbox = Sandbox::english();
    let mut repl = Terminal::open(&sandbox, "");
    repl.sees(PROMPT).press("nonsense").sees("nonsense").press(CTRL_C).sees("\n");
    repl.enter("ladder sail ruin --length 30 --count").sees("searching").press(CTRL_C).sees("cancelled");
    repl.enter("stone money").sees("common words only").sees("10 words, 9 steps");
    repl.enter("quit").exits_with(0);
}

#[test]
fn ctrl_c_makes_optimize_print_its_best() {
    let sandbox = Sandbox::small();
    let mut search = Terminal::open(&sandbox, "optimize --seconds 600");
    search.sees("points after").press(CTRL_C).sees("found after").exits_with(130);
}

#[test]
fn a_watched_search_obeys_its_keys_and_gives_the_screen_back() {
    const MAIN_SCREEN: &str = "\x1b[?1049l";
    let sandbox = Sandbox::small();
    let mut watched = Terminal::open(&sandbox, "grid tdg/aey/sil --watch");
    watched.sees("prefix").press("+").sees("16/s").press(" ").sees("paused").press(&"n".repeat(30)).sees("prunings");
    watched.press("q").sees(MAIN_SCREEN).sees("5 words").exits_with(0);

    let mut watched = Terminal::open(&sandbox, "ladder cat dog --watch");
    watched.sees("the frontiers meet").sees(MAIN_SCREEN).sees("4 words, 3 steps").exits_with(0);

    let mut watched = Terminal::open(&sandbox, "grid tdg/aey/sil --watch");
    watched.sees("prefix").press(CTRL_C).sees(MAIN_SCREEN).exits_with(130);
}

#[test]
fn the_ladder_game() {
    let sandbox = Sandbox::small();
    let mut game = Terminal::open(&sandbox, "play ladder cat dog");
    game.sees("par 3 steps");
    game.at("dog> ", "cax").sees("\"cax\" is not in");
    game.at("dog> ", "hog").sees("\"hog\" is not one step from \"cat\"");
    game.at("dog> ", "eat").at("dog> ", ":undo").at("dog> ", ":hint").sees("Try cot");
    game.at("dog> ", "CUT").at("dog> ", "cot").at("dog> ", "dot").at("dog> ", "dog");
    game.sees("Solved in 4 steps: 1 over par, with 1 hint").sees("cat cot cog dog").exits_with(0);
}

#[test]
fn the_grid_game() {
    let sandbox = Sandbox::small();
    let mut game = Terminal::open(&sandbox, "play grid tdg/aey/sil --strength hard");
    game.at("you 0, computer 0> ", "dog").sees("\"dog\" cannot be traced");
    game.at("> ", "eat").sees("the computer plays easily");
    game.at("you 1, computer 3> ", "easily").sees("the computer has already played");
    game.at("> ", ":undo").at("you 0, computer 0> ", ":hint").sees("6 letters, from row 2, column 2");
    game.at("> ", "daily").at("you 2, computer 3> ", ":pass").sees("the computer passes");
    game.sees("The computer wins").sees("The best common words missed: eat (1), tail (1), tea (1)").exits_with(0);

    Terminal::open(&sandbox, "play grid tdg/aey/sil --seconds 0.2").sees("Time is up").exits_with(0);
}

#[test]
fn a_game_returns_to_the_prompt() {
    let sandbox = Sandbox::small();
    let mut repl = Terminal::open(&sandbox, "");
    repl.enter("play ladder cat dog").at("dog> ", ":quit").sees("One way");
    repl.enter("play grid teax").sees("computer 0> ").press(CTRL_C).sees("cancelled").enter("quit").exits_with(0);
}

#[test]
fn the_prompt_follows_a_persons_habits() {
    let sandbox = Sandbox::small();
    sandbox.write("pairs.txt", "cat dog\ncat\ncat cot\n");
    let mut repl = Terminal::open(&sandbox, "");
    for line in ["cat to dog", "cat -> dog --avoid cog", "ladder cat to dog"] {
        repl.enter(line).sees("4 words, 3 steps");
    }
    repl.enter("tail").sees("one word is no puzzle");
    repl.enter("hint").sees("--hint");
    repl.enter("batch pairs.txt").sees("`batch ladder pairs.txt`");
    repl.enter("ladder --file pairs.txt").sees("`batch ladder pairs.txt`");
    repl.enter("cat dog > out.txt").sees("--output out.txt");
    repl.enter("batch ladder pairs.txt").sees("1 of 3 lines could not be read; the first is line 2");
    repl.enter("quit").exits_with(0);
}

#[test]
fn a_rich_board_and_its_meanings_fit_the_screen() {
    let sandbox = Sandbox::english();
    let mut repl = Terminal::open(&sandbox, "");
    repl.sees(PROMPT);
    for (line, remedy) in [("pers latg sine ters", "add --limit"), ("define", "define WORD")] {
        repl.press(line).press("\r").sees(remedy);
        assert!(repl.0.exp_string(PROMPT).unwrap().lines().count() <= 24, "{line}");
    }
}
