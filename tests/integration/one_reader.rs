//! A file of words means the same to every option that takes one.

use serde_json::Value;

use crate::sandbox::{Sandbox, as_people_save};

/// None is a column's name, and each starts a fair puzzle.
const POOL: [&str; 10] = ["rain", "snow", "wind", "hail", "cold", "warm", "mist", "heat", "damp", "gale"];

/// The words in a random layout, perhaps under a title.
fn written(words: &[&str], random: &mut fastrand::Rng) -> String {
    let each = |line: &dyn Fn(usize, &str) -> String| {
        (1..).zip(words).map(|(at, word)| line(at, word) + "\n").collect::<String>()
    };
    let title = ["", "Our weather words\n\n", "This week:\n", "# Weather\n\n"][random.usize(..4)];
    let list = match random.usize(..13) {
        0 => each(&|_, word| word.into()),
        1 => each(&|at, word| format!("{at}. {word}")),
        2 => each(&|at, word| format!("{at} {}", word.to_uppercase())),
        3 => each(&|_, word| format!("- {word}")),
        4 => each(&|at, word| if at % 3 == 1 { format!("\nWeek {at}\n{word}") } else { word.into() }),
        5 => "Word\n".to_owned() + &each(&|_, word| word.into()),
        6 => "word,clue\n".to_owned() + &each(&|at, word| format!("{word},\"a sort of weather,\nnumber {at}\"")),
        7 => "Question;Answer\n".to_owned() + &each(&|at, word| format!("What is number {at}?;{word}")),
        8 => each(&|at, word| format!("{word}\t{}", 100 - at)),
        9 => each(&|_, word| format!("{word}: a sort of weather")),
        10 => words.join(" ") + "\n",
        11 => words.join(", ") + "\n",
        _ => words.join("\t") + "\n",
    };
    title.to_owned() + &list
}

fn sorted(objects: &[Value], key: &str) -> Vec<String> {
    let mut words: Vec<String> = objects.iter().map(|object| object[key].as_str().unwrap().into()).collect();
    words.sort();
    words
}

#[test]
fn one_list_in_any_layout_gives_every_option_the_same_words() {
    let (sandbox, mut random) = (Sandbox::english(), fastrand::Rng::with_seed(1));
    let board = POOL.join("/") + "/word/week/clue";
    let on_the_board = |options| sandbox.json(&format!("grid {board} --straight --min 4 {options}"))["words"].clone();
    let all = sorted(on_the_board("").as_array().unwrap(), "word");
    for _ in 0..40 {
        let mut words = random.choose_multiple(POOL, 6);
        random.shuffle(&mut words);
        let text = written(&words, &mut random);
        sandbox.write("list", random.choice(as_people_save(&text)).unwrap());
        words.sort_unstable();

        assert_eq!(sorted(&sandbox.run("words --dict list --format json").objects(), "word"), words, "{text}");
        assert_eq!(
            sorted(&sandbox.run("generate ladder --from @list --format json").objects(), "from"),
            words,
            "{text}"
        );
        let hidden = sandbox.json("generate grid --straight --contains @list")["hidden"].clone();
        assert_eq!(sorted(hidden.as_array().unwrap(), "word"), words, "{text}");
        let left = sorted(on_the_board("--avoid @list").as_array().unwrap(), "word");
        assert_eq!(Vec::from_iter(all.iter().filter(|word| !left.contains(word))), words, "{text}");
    }
}

#[test]
fn one_space_is_part_of_a_phrase_and_two_end_it() {
    let sandbox = Sandbox::small();
    for list in [
        "ice cream\nhot dog\n",
        "1. ice cream\n2. **hot dog**\n",
        "ice cream   hot dog\n",
        "word,n\nice cream,1\nhot dog,2\n",
    ] {
        sandbox.write("list", list);
        let hidden = sandbox.json("generate grid --straight --contains @list")["hidden"].clone();
        assert_eq!(sorted(hidden.as_array().unwrap(), "shown"), ["hot dog", "ice cream"], "{list}");
    }
    sandbox.write("list", "dog   Hund\ncat   Katze\n");
    sandbox.run("generate grid --straight --contains @list").fails("list: ").says("one entry on each line");
}

#[test]
fn an_encoding_reaches_every_file_and_spoils_only_its_own_line_of_a_batch() {
    let sandbox = Sandbox::small();
    sandbox.write("list", b"\xCB\xCF\xD4\n");
    sandbox.run("generate grid --straight --contains @list").fails("line 1").says("--encoding");
    assert_eq!(sandbox.json("generate grid --straight --contains @list --encoding koi8-r")["hidden"][0]["word"], "кот");
    let run = sandbox.pipe(b"cat cot\ncaf\xE9 cot\ncot cat\n", "batch ladder").status(2).says("save it as UTF-8");
    assert!(run.out.starts_with("cat cot\nerror") && run.out.ends_with("cot cat\n"));
}

#[test]
fn entries_side_by_side_are_all_taken() {
    let sandbox = Sandbox::small();
    for text in ["1. cat\t3. dog\n2. cot\t4. cog\n", "Week 1: cat, dog\nWeek 2: cot, cog\n", "cat\ndog, cot\ncog\n"] {
        sandbox.write("list.txt", text);
        sandbox.run("words --dict list.txt").status(0).prints("cat\ncog\ncot\ndog\n");
    }
}

#[test]
fn one_line_with_a_phrase_keeps_it() {
    let sandbox = Sandbox::small();
    sandbox.write("list.txt", "moon, milky way\n");
    sandbox.run("grid moon/xxxx --find @list.txt").status(1).prints("moon\t1,1-1,4\nmilky way\tnot found\n");
}
