//! The declarations in Python.
//!
//! A program may read any key that an answer can have, without first proving that it is there. So a choice of objects
//! is one `TypedDict`, and the null of a plain value is `Any`, as it is in the standard library's stubs.

use super::HEADING;
use super::model::{Declaration, Field, Role, Type, union};

const IMPORTS: &str = "from collections.abc import Iterable, Mapping
from typing import Any, Literal, NotRequired, TypedDict";

pub(super) fn file(declarations: &[Declaration]) -> String {
    let mut text = format!("\"\"\"{HEADING}\"\"\"\n# fmt: off\n# ruff: noqa: F401\n\n{IMPORTS}\n");
    for Declaration { name, doc, kind, role, fields } in declarations {
        text += &format!("\n{}", comment("", doc));
        if fields.is_empty() {
            text += &format!("{name} = {}\n", written(kind, *role));
        } else {
            // This form, unlike a class, can have the key "from".
            let lines: String = fields.iter().map(|field| line(field, *role)).collect();
            text += &format!("{name} = TypedDict(\"{name}\", {{\n{lines}}})\n");
        }
    }
    text
}

fn comment(indent: &str, doc: &Option<String>) -> String {
    doc.as_ref().map(|doc| format!("{indent}# {doc}\n")).unwrap_or_default()
}

/// An option that is `None` counts as not given.
fn line(Field { key, doc, kind, is_required }: &Field, role: Role) -> String {
    let kind = written(kind, role) + if role == Role::Options { " | None" } else { "" };
    let kind = if *is_required { kind } else { format!("NotRequired[{kind}]") };
    format!("{}    \"{key}\": {kind},\n", comment("    ", doc))
}

fn written(kind: &Type, role: Role) -> String {
    let each = |kinds: &[Type]| kinds.iter().map(|kind| written(kind, role)).collect::<Vec<_>>();
    let is_given = role != Role::Answered;
    match kind {
        Type::Text => "str".into(),
        Type::Integer => "int".into(),
        Type::Number => "float".into(),
        Type::Boolean => "bool".into(),
        Type::Null => "Any".into(),
        Type::Literal(value) => format!("Literal[{value}]"),
        Type::Named(name) => name.clone(),
        Type::List(item) => format!("{}[{}]", if is_given { "Iterable" } else { "list" }, written(item, role)),
        Type::Tuple(items) if is_given => format!("tuple[{}]", each(items).join(", ")),
        Type::Tuple(items) => format!("list[{}]", written(&union(items.clone()), role)),
        Type::Map(value) => format!("{}[str, {}]", if is_given { "Mapping" } else { "dict" }, written(value, role)),
        Type::Object(_) => panic!("Python has no type for an object without a name; make it a struct"),
        // Beside `Any`, a misspelt code or key of the named type would pass.
        Type::Union(members) if matches!(members[..], [Type::Named(_), Type::Null]) => {
            written(&members[0], role) + " | None"
        }
        Type::Union(members) => each(members).join(" | "),
    }
}
