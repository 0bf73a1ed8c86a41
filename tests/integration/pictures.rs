//! DOT and SVG.

use crate::sandbox::Sandbox;

/// The text and the horizontal place of each label of a well-formed picture.
fn labels(svg: &str) -> Vec<(String, usize)> {
    let picture = roxmltree::Document::parse(svg).unwrap();
    let texts = picture.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|text| (text.text().unwrap().into(), text.attribute("x").unwrap().parse().unwrap())).collect()
}

#[test]
fn ladders_merge_into_one_graph() {
    let sandbox = Sandbox::small();
    let dot = sandbox.run("ladder cat dog --all --format dot").status(0).out;
    assert_eq!([dot.matches("->").count(), dot.matches("\"cat\" -> \"cot\"").count()], [5, 1], "{dot}");

    let (words, places): (Vec<_>, Vec<_>) =
        labels(&sandbox.run("ladder cat dog --all --format svg").out).into_iter().unzip();
    assert_eq!(words, ["cat", "cot", "cog", "dot", "dog"]);
    assert!(places.is_sorted() && places[1] < places[2] && places[2] == places[3], "{places:?}");
}

#[test]
fn a_picture_stops_at_200_ladders() {
    let run = Sandbox::english().run("ladder sail ruin --length 30 --format svg").status(0).says("first 200 ladders");
    assert!(run.out.contains("<title>200 ladders from sail to ruin</title>"));
}

#[test]
fn a_board_shows_a_path_in_order() {
    let svg = Sandbox::small().run("grid te/a. --show eat --format svg").status(0).out;
    assert_eq!(
        Vec::from_iter(labels(&svg).into_iter().map(|label| label.0)),
        ["T", "3", "E", "1", "A", "2", "eat: 1 point"]
    );
}

#[test]
fn users_text_stays_text() {
    let sandbox = Sandbox::small();
    let svg = sandbox.run("ladder cat '<b>&\"' --format svg").status(1).out;
    assert_eq!(labels(&svg)[0].0, "There is no word ladder between cat and <b>&\"");
    assert!(sandbox.run("ladder cat '\"];x' --format dot").out.contains(r#"and \"];x";"#));
    assert_eq!(sandbox.json(r#"ladder cat '"\'"#)["to"], "\"\\");
    sandbox.run("info --format svg").fails("drop --format");
}
