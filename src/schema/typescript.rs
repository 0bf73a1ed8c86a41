//! The declarations in TypeScript.

use super::HEADING;
use super::model::{Declaration, Field, Role, Type, capitalized};

pub(super) fn file(declarations: &[Declaration]) -> String {
    let mut text = format!("// {HEADING}\n");
    for Declaration { name, doc, kind, role, .. } in declarations {
        text += &format!("\n{}", comment("", doc));
        if let Type::Object(fields) = kind {
            let line = |field: &Field| format!("{}  {};\n", comment("  ", &field.doc), member(field, *role));
            text += &format!("export interface {name} {{\n{}}}\n", fields.iter().map(line).collect::<String>());
        } else {
            text += &format!("export type {name} = {};\n", written(kind, *role));
        }
    }
    text
}

fn comment(indent: &str, doc: &Option<String>) -> String {
    doc.as_ref().map(|doc| format!("{indent}/** {} */\n", doc.replace("*/", "*\\/"))).unwrap_or_default()
}

/// Options are in camel case. An answer keeps the keys of the command line's JSON.
fn member(Field { key, kind, is_required, .. }: &Field, role: Role) -> String {
    let key = if role == Role::Options { format!("{}{}", &key[..1], &capitalized(key)[1..]) } else { key.clone() };
    format!("{key}{}: {}", if *is_required { "" } else { "?" }, written(kind, role))
}

fn written(kind: &Type, role: Role) -> String {
    let each = |kinds: &[Type]| kinds.iter().map(|kind| written(kind, role)).collect::<Vec<_>>();
    let is_given = role != Role::Answered;
    match kind {
        Type::Text => "string".into(),
        Type::Integer | Type::Number => "number".into(),
        Type::Boolean => "boolean".into(),
        Type::Null => "null".into(),
        Type::Literal(value) => value.to_string(),
        Type::Named(name) => name.clone(),
        Type::List(item) => format!("{}Array<{}>", if is_given { "Readonly" } else { "" }, written(item, role)),
        Type::Tuple(items) => format!("{}[{}]", if is_given { "readonly " } else { "" }, each(items).join(", ")),
        Type::Map(value) => format!("Record<string, {}>", written(value, role)),
        Type::Object(fields) => {
            format!("{{ {} }}", fields.iter().map(|field| member(field, role)).collect::<Vec<_>>().join("; "))
        }
        Type::Union(members) => each(members).join(" | "),
    }
}
