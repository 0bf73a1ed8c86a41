//! Both games, replayed from requests in JSON, and the other requests that hold a game's rules.

use std::sync::LazyLock;

use serde_json::{Value, json};
use wordpath::engine::{Engine, Request};
use wordpath::{Budget, Index, Result};

use crate::sandbox::assert_has;

static ENGLISH: LazyLock<Engine> = LazyLock::new(|| Engine::new(Index::built_in().unwrap()));

fn engine(words: &str) -> Engine {
    Engine::new(Index::from_words(words.split(' ')).unwrap())
}

fn reply(engine: &Engine, request: &Value) -> Result<Value> {
    let request = Request::from_json(&request.to_string())?;
    Ok(serde_json::to_value(engine.ask(&request, &Budget::default())?).unwrap())
}

fn answer(engine: &Engine, request: &Value) -> Value {
    reply(engine, request).unwrap()["answer"].take()
}

fn with(request: &Value, more: &Value) -> Value {
    let mut request = request.clone();
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

/// The game after moves that are written as at the terminal.
fn after(engine: &Engine, request: &Value, moves: &str) -> Value {
    let in_json = |made: &str| made.strip_prefix(':').map_or(json!({"word": made}), Value::from);
    answer(engine, &with(request, &json!({"history": moves.split_whitespace().map(in_json).collect::<Value>()})))
}

#[test]
fn a_ladder_is_replayed_to_its_end() {
    let engine = engine("cat cot cog dog bat bot");
    let after = |moves| after(&engine, &json!({"command": "play_ladder", "from": "CAT", "to": "dog"}), moves);
    let start = json!({"from": "cat", "to": "dog", "seed": null, "par": 3, "shortest": 3, "ladder": ["cat"], "steps": 0, "hints": 0,
        "over": false, "won": false, "solution": null, "last": null});
    assert_eq!(after(""), start);
    assert_has(&after("BAT"), json!({"ladder": ["cat", "bat"], "last": {"kind": "climbed"}}));
    assert_has(&after(":hint bat :hint"), json!({"hints": 2, "last": {"kind": "hint", "word": "bot", "steps": 4}}));
    assert_has(&after("cot bot :hint"), json!({"last": {"kind": "no_hint"}}));
    assert_has(&after("bat :undo"), json!({"ladder": ["cat"], "last": {"kind": "undone"}}));
    assert_has(&after("cot emu cog dog"), json!({"over": true, "won": true, "steps": 3, "solution": null}));
    let best = ["cat", "cot", "cog", "dog"];
    assert_has(&after("bat bot cot cog dog"), json!({"won": true, "steps": 5, "solution": best}));
    assert_has(&after("cot :quit"), json!({"over": true, "won": false, "solution": best}));
}

#[test]
fn a_refused_step_has_the_code_and_reason_of_a_check() {
    let rules = json!({"from": "cold", "to": "warm", "avoid": "bold", "vocabulary": "common"});
    let play = with(&rules, &json!({"command": "play_ladder"}));
    for (moves, code) in [
        ("cxld", "unknown_word"),
        ("bold", "avoided_word"),
        ("cord card cold", "repeated_word"),
        ("cord cord", "repeated_word"),
        ("cord warm", "not_a_step"),
        ("wold", "outside_vocabulary"),
    ] {
        let check = with(&rules, &json!({"command": "check_ladder", "ladder": format!("cold {moves}")}));
        let reason = &answer(&ENGLISH, &check)["reason"];
        assert_eq!(after(&ENGLISH, &play, moves)["last"], json!({"kind": "refused", "code": code, "reason": reason}));
    }
    assert_eq!(after(&ENGLISH, &play, ":undo")["last"]["code"], "nothing_to_undo");
    assert_eq!(after(&ENGLISH, &play, ":pass cord")["last"]["code"], "game_over");
}

#[test]
fn a_grid_game_is_replayed_to_its_end() {
    let engine = engine("tea teal teals ale late emu");
    let after = |moves| after(&engine, &json!({"command": "play_grid", "board": "tex/als", "strength": "hard"}), moves);
    assert_has(&after(""), json!({"count": 5, "over": false, "winner": null, "missed": [], "last": []}));
    assert_eq!(after(":hint")["last"], json!([{"kind": "hint", "start": "te", "letters": 5, "row": 1, "column": 1}]));

    let game = after("TEA");
    assert_has(&game, json!({"scores": {"person": 1, "computer": 2}, "turns": 1, "winner": null}));
    let path = [[1, 1], [1, 2], [2, 1]];
    assert_eq!(
        game["last"][0],
        json!({"kind": "played", "player": "person", "word": "tea", "tier": "common",
        "score": 1, "path": path})
    );
    assert_has(&game["played"][1], json!({"player": "computer", "word": "teals"}));
    assert_has(&after("tea :undo"), json!({"played": [], "last": [{"kind": "undone", "words": ["tea", "teals"]}]}));
    for (moves, code) in [("tea teals", "repeated_word"), ("emu", "not_on_board"), (":quit tea", "game_over")] {
        assert_has(&after(moves)["last"][0], json!({"kind": "refused", "code": code}));
    }

    let lost = after("tea :pass");
    assert_has(&lost, json!({"over": true, "winner": "computer", "last": [{"kind": "computer_passed"}]}));
    assert_eq!(lost["missed"].as_array().unwrap().len(), 3);
    assert_eq!(after("teals :quit")["winner"], "person");
    assert_has(&after(":quit"), json!({"over": true, "winner": null}));
}

#[test]
fn a_long_replay_ends_where_the_game_itself_does() {
    let board = "pers/latg/sine/ters";
    let words = answer(&ENGLISH, &json!({"command": "grid", "board": board}))["words"].clone();
    let moves: Vec<&str> = words.as_array().unwrap().iter().map(|found| found["word"].as_str().unwrap()).collect();
    let game = after(&ENGLISH, &json!({"command": "play_grid", "board": board, "seed": 7}), &moves.join(" "));
    let played = game["played"].as_array().unwrap();
    let score = |player| {
        played.iter().filter(|word| word["player"] == player).map(|word| word["score"].as_u64().unwrap()).sum::<u64>()
    };
    assert_has(&game, json!({"over": true, "scores": {"person": score("person"), "computer": score("computer")}}));
    assert!(played.len() == moves.len() && game["turns"].as_u64() > Some(400));
}

#[test]
fn a_puzzle_that_was_set_is_replayed_by_its_seed() {
    for command in ["play_ladder", "play_grid"] {
        let new = answer(&ENGLISH, &json!({"command": command}));
        assert_eq!(answer(&ENGLISH, &json!({"command": command, "seed": new["seed"]})), new);
        let error = reply(&ENGLISH, &json!({"command": command, "history": ["hint"]})).unwrap_err();
        assert!(error.to_string().contains("give the seed"));
    }
}

#[test]
fn with_no_game_to_be_had_the_shortfall_says_why() {
    for (request, why) in [
        (json!({"command": "play_ladder", "from": "cat", "to": "dgo"}), "did you mean dog?"),
        (json!({"command": "play_ladder", "letters": 9}), "found no fair puzzle"),
        (json!({"command": "play_grid", "board": "xx/xx"}), "no word to play for"),
    ] {
        let reply = reply(&engine("cat dog"), &with(&request, &json!({"avoid": "c4t"}))).unwrap();
        assert_eq!(reply["answer"], Value::Null);
        assert!(reply["notices"][0]["cause"].as_str().unwrap().contains("avoiding it changes nothing"));
        assert!(reply["shortfall"]["cause"].as_str().unwrap().contains(why), "{reply}");
    }
}

#[test]
fn a_board_is_read_without_being_solved() {
    let read = answer(&engine("cat"), &json!({"command": "read_board", "board": "Q?/a.", "qu": true}));
    assert_eq!(read, json!({"rows": [["qu", "?"], ["a", "."]]}));
}

#[test]
fn a_named_games_options_are_those_of_a_request() {
    let engine = engine("at tea teals");
    let score = |game: &Value| {
        let request = with(&json!({"command": "grid", "board": "tex/als"}), &game["options"]);
        (game["id"].as_str().unwrap().to_owned(), answer(&engine, &request)["score"].take())
    };
    let games = answer(&engine, &json!({"command": "named_games"}));
    let scores = Value::Object(games.as_array().unwrap().iter().map(score).collect());
    assert_eq!(scores, json!({"boggle": 3, "big_boggle": 2, "word_hunt": 900, "squaredle": 5, "ruzzle": 15}));
}

#[test]
fn a_difficulty_is_a_band_of_common_words_for_each_tile() {
    let boards = json!({"command": "generate_grid", "size": "3x4", "seed": 1, "puzzles": 2, "vocabulary": "common"});
    for (difficulty, fewest, most) in [("easy", 72, 12_000), ("medium", 36, 72), ("hard", 12, 36)] {
        let set = answer(&ENGLISH, &with(&boards, &json!({"difficulty": difficulty})));
        assert_eq!(set, answer(&ENGLISH, &with(&boards, &json!({"min_words": fewest, "max_words": most}))));
        let grade = answer(&ENGLISH, &json!({"command": "grade_grid", "board": set[0]["rows"]}));
        assert_has(&grade, json!({"common_words": set[0]["count"], "tiles": 12}));
    }
    let error = reply(&ENGLISH, &with(&boards, &json!({"difficulty": "easy", "max_words": 9}))).unwrap_err();
    assert!(error.to_string().ends_with("drop `difficulty`"));
}

#[test]
fn a_board_is_graded_by_its_words_and_a_hole_is_no_tile() {
    let words: Vec<&str> = "a b c ab ac ba bc ca cb abc acb bac bca cab cba".split(' ').collect();
    for (count, difficulty) in [(9, "hard"), (10, "medium")] {
        let grade =
            answer(&engine(&words[..count].join(" ")), &json!({"command": "grade_grid", "board": "ab/c.", "min": 1}));
        assert_has(&grade, json!({"difficulty": difficulty, "common_words": count, "tiles": 3}));
    }
    assert_eq!(
        answer(&ENGLISH, &json!({"command": "grade_grid", "board": "pers/latg/sine/ters"}))["difficulty"],
        "easy"
    );
}

#[test]
fn a_text_seed_stands_for_a_number_that_repeats_it() {
    let board = |seed: Value| answer(&ENGLISH, &json!({"command": "generate_grid", "seed": seed}))[0].take();
    let monday = board(json!("monday"));
    assert!(monday["seed"].as_u64().unwrap() < 1 << 53);
    assert_eq!(monday, board(monday["seed"].clone()));
    assert_ne!(monday["rows"], board(json!("tuesday"))["rows"]);
    assert_eq!(board(json!("7")), board(json!(7)));
    assert_eq!(board(json!("é")), board(json!("e\u{301}")));
}

#[test]
fn a_board_is_a_throw_of_the_chosen_dice() {
    let ask = |more: Value| reply(&ENGLISH, &with(&json!({"command": "generate_grid", "seed": 1}), &more));
    let dice = [vec!["a", "e", "i"], vec!["b", "t", "qu"], vec!["th", "er"], vec!["s", "?"]];
    let boards = ask(json!({"dice": "# mine\r\naei\n\nBTQu\nth, er\ns?", "puzzles": 30, "min_words": 3})).unwrap();
    assert_eq!(boards["answer"].as_array().unwrap().len(), 30);
    for board in boards["answer"].as_array().unwrap() {
        let rows: Vec<Vec<String>> = serde_json::from_value(board["rows"].clone()).unwrap();
        let tiles = rows.concat();
        assert!(dice.iter().all(|die| tiles.iter().any(|tile| die.contains(&&tile[..]))), "{tiles:?}");
    }
    assert_eq!(ask(json!({"dice": "big"})).unwrap()["answer"][0]["rows"].as_array().unwrap().len(), 5);
    assert_eq!(answer(&ENGLISH, &json!({"command": "play_grid", "dice": "big"}))["rows"].as_array().unwrap().len(), 5);
    for (options, remedy) in [
        (json!({"dice": "classic", "size": 5}), "set `size` to 4x4"),
        (json!({"dice": ["ab", "cd", "ef", "gh", "ij", "kl"]}), "set `size` to 2x3"),
        (json!({"dice": "classic", "contains": "cat"}), "drop `dice`"),
        (json!({"dice": "ab\nc4"}), "line 2"),
        (json!({"dice": "clasic"}), "give standard, classic, big"),
    ] {
        assert!(ask(options).unwrap_err().to_string().contains(remedy), "{remedy}");
    }
}

#[test]
fn par_and_hints_keep_to_common_words() {
    let play = json!({"command": "play_ladder", "from": "head", "to": "tail"});
    assert_has(&after(&ENGLISH, &play, ":hint"), json!({"par": 5, "shortest": 4}));
    assert_eq!(after(&ENGLISH, &play, ":hint")["last"]["steps"], 5);
    assert_has(&after(&ENGLISH, &play, "heal heil hail tail"), json!({"won": true, "steps": 4, "solution": null}));
    assert_eq!(after(&ENGLISH, &play, ":quit")["solution"].as_array().unwrap().len(), 6);
    let no_common_way = after(&ENGLISH, &json!({"command": "play_ladder", "from": "winter", "to": "summer"}), "");
    assert_eq!(no_common_way["par"], no_common_way["shortest"]);
}

#[test]
fn a_clue_comes_before_the_word_at_each_step() {
    let play = json!({"command": "play_ladder", "from": "cold", "to": "warm", "clues": true});
    let last = |moves| after(&ENGLISH, &play, moves)["last"].take();
    assert_eq!(last(":hint"), json!({"kind": "clue", "position": 3, "clue": "Thick string", "steps": 4}));
    assert_eq!(last(":hint zzzz :hint")["word"], "cord");
    assert_eq!([&last(":hint :hint cord :hint")["kind"], &last("cord :hint :undo :hint")["kind"]], ["clue"; 2]);
}

#[test]
fn a_solo_round_has_no_computer_and_misses_only_common_words() {
    let play = json!({"command": "play_grid", "board": "tdg/aey/sil", "solo": true});
    let game = after(&ENGLISH, &play, "easily tailye easily :pass");
    assert_has(&game, json!({"scores": {"person": 6, "computer": 0}, "over": true, "winner": null}));
    assert_eq!(game["played"][1]["tier"], "rare");
    assert_eq!(game["missed"][0]["word"], "detail");
    assert!(game["missed"].as_array().unwrap().iter().all(|found| found["tier"] == "common"));
    let out = crate::sandbox::Sandbox::empty().pipe("easily\n", "play grid tdg/aey/sil --solo").status(0).out;
    assert!(out.contains("in 180 seconds") && out.contains("You found 1 word, for 3 points."), "{out}");
}

#[test]
fn each_day_has_its_own_fair_ladder_wherever_the_count_begins() {
    let days = |first: &str, count: usize| {
        let days = answer(&ENGLISH, &json!({"command": "generate_ladder", "daily": first, "puzzles": count}));
        days.as_array().unwrap().clone()
    };
    let ends = |day: &Value| std::collections::BTreeSet::from(["from", "to"].map(|end| day[end].to_string()));
    let thousand = days("2028-02-27", 1000);
    assert_eq!(std::collections::HashSet::<_>::from_iter(thousand.iter().map(ends)).len(), 1000);
    assert!(thousand.iter().all(|day| (4..=6).contains(&day["steps"].as_u64().unwrap())));
    assert_eq!(days("2028-03-01", 1)[0], thousand[3]);
    for day in &thousand[..7] {
        let game = answer(&ENGLISH, &json!({"command": "play_ladder", "daily": day["daily"]}));
        assert_has(&game, json!({"from": day["from"], "to": day["to"], "par": day["steps"], "shortest": day["steps"]}));
    }
}

#[test]
fn a_daily_ladder_needs_a_date_and_little_else() {
    let daily = json!({"command": "generate_ladder", "daily": "2027-01-01"});
    for more in [json!({"daily": "2027-02-30"}), json!({"daily": "1-2-27"}), json!({"steps": 4}), json!({"seed": 1})] {
        assert!(reply(&ENGLISH, &with(&daily, &more)).is_err(), "{more}");
    }
    assert_eq!(answer(&engine("cat cot cog dog dig"), &daily)[0]["steps"], 4);
    assert_eq!(answer(&engine("cat cot"), &with(&daily, &json!({"command": "play_ladder"}))), Value::Null);
    crate::sandbox::Sandbox::empty().pipe("", "play ladder --daily").status(0);
}
