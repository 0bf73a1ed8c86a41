use std::collections::HashMap;

use super::built_in::{ADULTS_CLUES, CHILDRENS_CLUES, Clue};
use super::*;
use crate::lexicon::filter::basic_words;
use crate::lexicon::theme;

struct Shown {
    base: String,
    meanings: Vec<String>,
}

fn explain(word: &str) -> Shown {
    let Explanation { base, meanings, .. } = Meanings::new(Folding::default(), &Glossary::default()).explain(word);
    Shown { base, meanings: meanings.iter().map(ToString::to_string).collect() }
}

#[test]
fn the_clues_are_in_order_short_distinct_and_free_of_their_words() {
    let glossary = Glossary::default();
    let meanings = Meanings::new(Folding::default(), &glossary);
    for file in [*CHILDRENS_CLUES, *ADULTS_CLUES] {
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        let clues: Vec<_> =
            lines.map(|line| Clue::read(line).unwrap_or_else(|| panic!("{line:?} is no clue"))).collect();
        assert!(clues.windows(2).all(|pair| pair[0].0 < pair[1].0), "the clues are out of order");
        let mut owners = HashMap::new();
        let is_faulty = |(word, Clue { base, text }): &&(&str, Clue)| {
            let is_a_repeat = owners.insert(text.to_lowercase(), word.len()) == Some(word.len());
            is_a_repeat || text.chars().count() > 60 || !meanings.can_be_printed(text, [word, base.unwrap_or(word)])
        };
        let faulty: Vec<_> = clues.iter().filter(is_faulty).map(|(word, clue)| (word, clue.text)).collect();
        assert!(faulty.is_empty(), "repeated, too long, rude, or giving the word away: {faulty:?}");
    }
}

#[test]
fn each_word_that_a_puzzle_may_need_has_a_clue() {
    let rungs = |words: Vec<&'static str>| {
        let short = Vec::from_iter(words.into_iter().filter(|word| (3..=5).contains(&word.len())));
        let are_neighbors =
            |a: &str, b: &str| a.len() == b.len() && a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1;
        Vec::from_iter(short.iter().copied().filter(|word| short.iter().any(|other| are_neighbors(word, other))))
    };
    let common = rungs(include_str!("../../index/english/common.txt").lines().collect());
    let for_adults = common.into_iter().chain(theme::built_in().flat_map(|(_, words)| words));
    let long = basic_words().filter(|word| word.len() > 5 && explain(word).base == *word);
    let for_children = rungs(basic_words().collect()).into_iter().chain(long);
    let wanted =
        for_adults.map(|word| (word, Audience::Adults)).chain(for_children.map(|word| (word, Audience::Children)));
    let lacking =
        Vec::from_iter(wanted.filter(|&(word, audience)| Clue::of(word, audience).is_none()).map(|(word, _)| word));
    assert!(lacking.is_empty(), "these need a clue: {lacking:?}");
}

#[test]
fn a_form_says_what_it_is_and_has_its_bases_meaning() {
    for (word, base, form) in [
        ("liens", "lien", "plural"),
        ("children", "child", "plural"),
        ("sears", "sear", "third-person singular"),
        ("hopped", "hop", "past tense"),
        ("eating", "eat", "present participle"),
        ("happier", "happy", "comparative"),
        ("biggest", "big", "superlative"),
    ] {
        let explained = explain(word);
        assert_eq!(explained.base, base);
        assert_eq!(explained.meanings[0], format!("{form} of {base}: {}", explain(base).meanings[0]));
    }
    for word in ["senti", "pease"] {
        assert_eq!(explain(word).base, word);
    }
    assert!(!explain("seine").meanings[0].contains("seine") && explain("tenners").base != "ten");
    for (word, base) in [("mice", "mouse"), ("goes", "go"), ("saw", "saw"), ("building", "building"), ("boss", "boss")]
    {
        assert_eq!(explain(word).base, base);
    }
    assert!(explain("sheeped").meanings.is_empty() && explain("").meanings.is_empty());
}

#[test]
fn nearly_every_common_word_has_a_meaning() {
    let common: Vec<_> = include_str!("../../index/english/common.txt").lines().collect();
    let unexplained = common.iter().filter(|word| explain(word).meanings.is_empty()).count();
    assert!(unexplained * 100 < common.len(), "{unexplained} have none");
}

#[test]
fn an_innocent_word_has_no_rude_sense() {
    for word in ["taco", "spade", "fairy", "queen", "tool", "pansy", "pot", "grass", "screw", "tart", "cocked"] {
        let text = explain(word).meanings.join(" ");
        let rude = ["slur", "offensive", "obscene", "penis", "sex", "marijuana", "prostitute"];
        assert!(!text.is_empty() && !rude.iter().any(|rude| text.contains(rude)), "{word}: {text}");
    }
}

#[test]
fn an_innocent_word_has_no_minor_sense_that_is_unfit_for_a_class() {
    let unfit = ["amorous", "women", "woman", "vomit", "cat-o", "urinat", "testi", "insane", "drunk", "unclothed"];
    for word in ["wolf", "wolves", "cat", "cats", "pot", "pots", "nut", "nuts", "dog", "cow", "soaked", "peeled"] {
        let text = explain(word).meanings.join(" ");
        assert!(!text.is_empty() && !unfit.iter().any(|unfit| text.contains(unfit)), "{word}: {text}");
    }
}

#[test]
fn the_obvious_and_innocent_meaning_is_first() {
    for (word, wanted) in [
        ("tit", "bird"),
        ("tits", "bird"),
        ("ass", "animal"),
        ("cock", "chicken"),
        ("bitch", "dog"),
        ("beaver", "dams"),
        ("donkey", "animal"),
        ("colour", "red"),
        ("desert", "dry"),
        ("pirates", "plural of pirate"),
        ("mum", "mother"),
    ] {
        let first = &explain(word).meanings[0];
        assert!(first.contains(wanted), "{word}: {first}");
    }
    assert!(explain("mums").meanings[..2].iter().all(|meaning| meaning.contains("mother")));
}

#[test]
fn a_form_of_two_words_is_explained_by_both() {
    let leaves = explain("leaves");
    assert_eq!(leaves.base, "leaf");
    assert_eq!(leaves.meanings[0], format!("plural of leaf: {}", explain("leaf").meanings[0]));
    assert_eq!(leaves.meanings[1], format!("third-person singular of leave: {}", explain("leave").meanings[0]));
}

#[test]
fn a_note_tells_the_truth_about_its_form() {
    for (word, base) in [("was", "be"), ("been", "be"), ("ran", "run"), ("worse", "bad")] {
        let meanings = explain(word).meanings;
        assert!(meanings.last().unwrap().contains(&format!(" of {base}: ")), "{meanings:?}");
    }
    assert!(explain("wolves").meanings.iter().all(|meaning| meaning.starts_with("plural of wolf: ")));
    assert!(explain("wolves").meanings[0].contains(": a wild") && !explain("lots").meanings.join(" ").contains("___"));
    assert!(!explain("tas").meanings.join(" ").contains("element"));

    let glossary = Glossary::from_iter([("run", "a race"), ("run", "to dash"), ("be", "to exist"), ("dog", "to tail")]);
    let meanings = Meanings::new(Folding::default(), &glossary);
    assert_eq!(meanings.explain("ran").meanings[0].to_string(), "past form of run: to dash");
    assert_eq!(meanings.explain("was").meanings[0].to_string(), "past form of be: to exist");
    assert_eq!(meanings.explain("dogs").meanings[0].to_string(), "third-person singular of dog: to tail");
}

#[test]
fn a_clue_is_the_first_meaning_that_keeps_the_secret() {
    let glossary = Glossary::from_iter([
        ("cat", "A CAT's life"),
        ("cat", "no catalogue"),
        ("mice", "a mouse and a mouse"),
        ("Ice Cream", "ice-creams"),
        ("ice cream", "cold, but not just ice"),
        ("zzz", "zzz!"),
        ("zzz", "a shit noise"),
    ]);
    let meanings = Meanings::new(Folding::default(), &glossary);
    let clues = ["Cat", "cats", "mice", "ice cream", "zzz"].map(|word| meanings.own_clue(word));
    assert_eq!(clues, [Some("no catalogue"), None, None, Some("cold, but not just ice"), None]);
}

#[test]
fn a_glossary_is_read_as_people_write_it() {
    let wanted = Glossary::from_iter([("CAT", "our Tom, who says: \"mew\"")]);
    for text in [
        "CAT\tour Tom, who says: \"mew\"\t\t",
        "# pets\n\nCAT : our Tom, who says: \"mew\"\ndog:",
        "CAT, our Tom, who says: \"mew\"",
        "\"CAT\",\"our Tom, who says: \"\"mew\"\"\",,",
        "CAT;\"our Tom,\nwho says: \"\"mew\"\"\"",
        "CAT our Tom, who says: \"mew\"",
        "CAT\u{a0}our Tom, who says: \"mew\"\t\ndog\t",
        "1. **CAT** (noun) - our Tom, who says: \"mew\"",
        "My pets\nNo.,Definition,Word,Level\n1,\"our Tom, who says: \"\"mew\"\"\",CAT,easy",
        "| Word | Meaning |\n| --- | --- |\n| CAT | our Tom, who says: \"mew\" |",
    ] {
        assert_eq!(text.parse::<Glossary>().unwrap(), wanted, "{text}");
    }
    let stray: Glossary = "a\t\"one\nTV show: \"Hi\" he said\nc\t\"three".parse().unwrap();
    assert_eq!(stray, Glossary::from_iter([("a", "\"one"), ("TV show", "\"Hi\" he said"), ("c", "\"three")]));
}

#[test]
fn a_tables_other_columns_and_its_titles_are_no_meanings() {
    let wanted = Glossary::from_iter([("cat", "a furry pet"), ("dog", "a big, loud pet")]);
    for text in [
        "Word,What it means,Week\ncat,a furry pet,1\ndog,\"a big, loud pet\",2\nemu,,3",
        "Word, What it means, Week\ncat, a furry pet, 1\ndog, a big, loud pet, 2",
        "Word,In our own words,Topic\ncat,a furry pet,pets\ndog,\"a big, loud pet\",pets",
        "Mot;Sens;Semaine\ncat;a furry pet;1\ndog;a big, loud pet;2",
        "cat,a furry pet,1\ndog,\"a big, loud pet\",2\nemu,,3",
        "Word\tWhat it means\tWeek\ncat\ta furry pet\t1\ndog\ta big, loud pet\t2",
        "cat\ta furry pet\tweek 1\ndog\t\ta big, loud pet",
        "cat\tnoun\ta furry pet\ndog\tn.\ta big, loud pet",
        "Word,What it means\ncat,a furry pet\ndog,a big, loud pet",
    ] {
        assert_eq!(text.parse::<Glossary>().unwrap(), wanted, "{text}");
    }
    let typed: Glossary = "word, a short, spoken sound\ncat, a small, furry pet".parse().unwrap();
    assert_eq!(typed, Glossary::from_iter([("word", "a short, spoken sound"), ("cat", "a small, furry pet")]));
}

#[test]
fn a_line_that_is_no_word_and_meaning_is_named() {
    for line in ["dog", "dog a pet that barks, and bites"] {
        let error = format!("cat: a pet\n\n{line}").parse::<Glossary>().unwrap_err();
        assert!(error.to_string().starts_with("line 3"), "{error}");
    }
}

#[test]
fn cards_are_read_whichever_way_round_and_whatever_their_markup() {
    let wanted = Glossary::from_iter([("cat", "our small Tom"), ("ten", "5+5")]);
    for text in [
        "Question,Answer\nour small Tom,cat\n5+5,ten",
        "our small Tom: cat\n5+5: ten",
        "Week 3 clues\n\ncat|our small Tom\nten|5+5",
        "Q: our small Tom\nA: cat\n\nQ: 5+5\nA: ten",
        "Vocabulary Word,Friendly Definition\ncat,our small Tom\nten,5+5",
        "1,cat,our small Tom\n2,ten,5+5",
        "#separator:Pipe\n#html:true\n#deck column:1\nPets|<i>cat</i>|our <b>small</b><br>Tom[sound:c.mp3]\nSums|ten|5+5&nbsp;",
    ] {
        assert_eq!(text.parse::<Glossary>().unwrap(), wanted, "{text}");
    }
    let mixed: Glossary = "ICE CREAM A cold treat\nWho is it?\ta question".parse().unwrap();
    assert_eq!(Vec::from_iter(mixed.entries()), [("ICE CREAM", "A cold treat")]);
    assert!(mixed.warning().unwrap().cause.starts_with("skipped 1 row"));
    assert!("word,week\ncat,1\ndog,2".parse::<Glossary>().is_err());
}
