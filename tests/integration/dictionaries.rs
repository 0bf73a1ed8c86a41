//! The built-in list, Hunspell's dictionaries, respelling and tiers.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

#[track_caller]
fn assert_forms(aff: &str, dic: &str, options: &str, forms: &str) {
    let sandbox = Sandbox::empty();
    sandbox.write("xx.aff", format!("SET UTF-8\n{aff}"));
    sandbox.write("xx.dic", format!("1\n{dic}\n"));
    sandbox.run(&format!("words --dict xx.dic {options}")).answers(&(forms.replace(' ', "\n") + "\n"));
}

#[test]
fn affixes_cross_only_if_both_allow_it() {
    let aff = "PFX R Y 1\nPFX R 0 re .\nSFX S Y 1\nSFX S 0 s .\nSFX D N 2\nSFX D y ied [^a]y\nSFX D 0 ed ay\n";
    assert_forms(aff, "try/RSD", "", "retry retrys tried try trys");
    assert_forms(aff, "try/RSD", "--stems", "try");
}

#[test]
fn flags_come_in_every_form() {
    for (setup, flag, in_dic) in
        [("FLAG long", "Aa", "ZzAa"), ("FLAG num", "300", "7,300"), ("FLAG UTF-8", "é", "é"), ("AF 1\nAF S", "S", "1")]
    {
        assert_forms(&format!("{setup}\nSFX {flag} Y 1\nSFX {flag} 0 ы .\n"), &format!("кот/{in_dic}"), "", "кот коты");
    }
}

#[test]
fn a_suffix_may_continue_and_flags_may_restrict() {
    let aff = "NEEDAFFIX N\nFORBIDDENWORD F\nONLYINCOMPOUND O\nSFX A Y 1\nSFX A 0 er/S .\nSFX S Y 1\nSFX S 0 s .\n";
    assert_forms(aff, "bak/NA\nman/S\nmans/F\nsuper/O", "", "baker bakers man");
    let aff = "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T en t/GX en\n";
    assert_forms(aff, "sagen/T", "", "gesagt sagen");
    assert_forms(aff, "sagen/GT", "", "gesagt sagen");
}

#[test]
fn characters_may_be_ignored_or_converted() {
    assert_forms("IGNORE ]\nSFX S Y 1\nSFX S 0 s [^s]\n", "ca]t/S", "", "cat cats");
    assert_forms("OCONV 2\nOCONV a x\nOCONV ae æ\n", "aera", "", "ærx");
}

#[test]
fn a_bad_rule_or_respelling_is_named() {
    let sandbox = Sandbox::small();
    sandbox.write("xx.aff", "SFX S Y 1\nSFX S\n");
    sandbox.write("xx.dic", "1\ncat/S\n");
    sandbox.run("words --dict xx.dic").fails("xx.aff").says("line 2");
    sandbox.run("index words.txt --respell ß=ss,oops").fails("oops");
}

#[test]
fn a_respelling_is_stored_and_holds_for_queries() {
    let sandbox = Sandbox::empty();
    sandbox.pipe("Maße\naño\nano\ncafé\nl'eau\n", "index - --fold-accents --respell \"ß=ss,ñ=ñ,'=\"").status(0);
    sandbox.run("words").answers("ano\naño\ncafe\nleau\nmasse\n");
    sandbox.run("ladder AÑO anó").answers("año ano\n");
    sandbox.run("ladder maße masse").answers("masse\n");
}

#[test]
fn near_spellings_put_accents_first() {
    Sandbox::with("élève slave elves").run("neighbors eleve").says("did you mean élève");
}

#[test]
fn tiers_come_from_counts_order_or_the_built_in_list() {
    let sandbox = Sandbox::empty();
    for (list, option) in [
        ("wold 2\ncold 900\n", "--top 1"),
        ("rank,word\n1,cold\n2,wold\n", "--top 1"),
        ("word,count\nwold,33\ncold,１２００\ncord,450\n", "--top 1"),
        ("wold\ncold\n", "--common english"),
    ] {
        sandbox.pipe(list, &format!("words --dict - {option} --vocabulary common")).answers("cold\n");
    }
    Sandbox::small().run("generate ladder --letters 3 --steps 2 --seed 1").says("no tiers");
}

#[test]
fn an_alphabetical_list_says_nothing_of_frequency() {
    for (list, is_doubted) in [
        ("bird\ncat\nzebra\n", true),
        ("bird 1\ncat 1\nzebra 1\n", true),
        ("bird 1\ncat 9\nzebra 2\n", false),
        ("the\nof\nand\nto\n", false),
    ] {
        let run = Sandbox::empty().pipe(list, "words --dict - --top 1").status(0);
        assert_eq!(run.err.contains("alphabetical"), is_doubted, "{list}");
    }
}

#[test]
fn the_built_in_list_has_everyday_words_and_keeps_odd_ones_out_of_puzzles() {
    let index = wordpath::Index::built_in().unwrap();
    let is_common = |word| index.tier(word).unwrap().map(|tier| tier == wordpath::Tier::Common);
    assert_eq!(["app", "cafe", "maths", "online", "grandma"].map(is_common), [Some(true); 5]);
    assert_eq!(["lept", "fora", "deers", "rifer", "loch"].map(is_common), [Some(false); 5]);
}

#[test]
fn free_ends_need_not_be_words() {
    let sandbox = Sandbox::small();
    sandbox.run("ladder Kat Dob --free-ends").answers("kat cat cot dot dob\n");
    assert_has(&sandbox.json("ladder Kat dog"), json!({"code": "unknown_word"}));
    sandbox.pipe("cat cax\ncax cxx\n", "batch ladder --free-ends").answers("cat cax\ncax cxx\n");
}

#[test]
fn stems_are_taken_only_on_request() {
    let sandbox = Sandbox::empty();
    sandbox.write("alone.dic", "2\ncat/SM po:noun\ndog\n");
    sandbox.run("words --dict alone.dic").fails(".aff file").says("--stems");
    sandbox.run("words --dict english --exclude alone.dic").fails(".aff file");
    sandbox.run("words --dict alone.dic --stems").answers("cat\ndog\n");
}
