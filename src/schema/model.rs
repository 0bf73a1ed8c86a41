//! The few kinds of type that both languages have, read from JSON Schema.

use serde_json::{Map, Value};

#[derive(Clone, PartialEq)]
pub(super) enum Type {
    Text,
    Integer,
    Number,
    Boolean,
    Null,
    /// One text or number.
    Literal(Value),
    Named(String),
    List(Box<Type>),
    Tuple(Vec<Type>),
    /// An object with any keys.
    Map(Box<Type>),
    Object(Vec<Field>),
    Union(Vec<Type>),
}

#[derive(Clone, PartialEq)]
pub(super) struct Field {
    pub key: String,
    pub doc: Option<String>,
    pub kind: Type,
    pub is_required: bool,
}

/// Which way a value travels.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Role {
    /// It is the options of a method.
    Options,
    /// It is the value of an option or an argument.
    #[default]
    Given,
    Answered,
}

pub(super) struct Declaration {
    pub name: String,
    pub doc: Option<String>,
    pub kind: Type,
    pub role: Role,
    /// If it is an object or one of several, every key that it can have.
    pub fields: Vec<Field>,
}

/// Gathers declarations, each after those that it names.
#[derive(Default)]
pub(super) struct Model {
    pub declarations: Vec<Declaration>,
    role: Role,
    definitions: Map<String, Value>,
}

impl Model {
    /// Sets the schemas that names refer to from now on.
    pub fn begin(&mut self, role: Role, definitions: Map<String, Value>) {
        (self.role, self.definitions) = (role, definitions);
    }

    pub fn declare(&mut self, name: &str) {
        let schema = self.definitions[name].clone();
        let (kind, fields) = match self.read(&schema) {
            Type::Union(members) if members.iter().any(|member| matches!(member, Type::Literal(_))) => {
                (union(members.into_iter().map(|member| self.named(name, member))), Vec::new())
            }
            kind => (kind, self.fields(&schema)),
        };
        self.add(Declaration { name: name.into(), doc: doc(&schema), kind, role: self.role, fields });
    }

    /// Python needs a name for an object that stands among texts: `{"word": …}` in `Move` becomes `MoveWord`.
    fn named(&mut self, parent: &str, kind: Type) -> Type {
        let Type::Object(fields) = kind.clone() else { return kind };
        let name = format!("{parent}{}", capitalized(&fields[0].key));
        self.add(Declaration { name: name.clone(), doc: None, kind, role: self.role, fields });
        Type::Named(name)
    }

    fn add(&mut self, new: Declaration) {
        match self.declarations.iter().find(|earlier| earlier.name == new.name) {
            Some(earlier) => {
                assert!(earlier.kind == new.kind, "two types are called {}; use schemars(rename)", new.name)
            }
            None => self.declarations.push(new),
        }
    }

    /// Declares the keys of a request that are not `left_out`, if there are any.
    pub fn declare_options(&mut self, name: &str, schema: &Value, left_out: &[&str]) {
        let mut fields = self.fields(schema);
        fields.retain(|field| !left_out.contains(&field.key.as_str()));
        if !fields.is_empty() {
            let kind = Type::Object(fields.clone());
            self.add(Declaration { name: name.into(), doc: None, kind, role: Role::Options, fields });
        }
    }

    fn read(&mut self, schema: &Value) -> Type {
        if schema.get("properties").is_some() {
            Type::Object(self.fields(schema))
        } else if let Some(value) = schema.get("const") {
            Type::Literal(value.clone())
        } else if let Some(values) = schema["enum"].as_array() {
            union(values.iter().cloned().map(Type::Literal))
        } else if let Some(name) = referred(schema) {
            self.declare(name);
            Type::Named(name.into())
        } else if let Some(alternatives) = alternatives(schema) {
            union(alternatives.iter().map(|alternative| self.read(alternative)))
        } else if let Some(names) = schema["type"].as_array() {
            union(names.iter().map(|name| self.read_as(name, schema)))
        } else {
            self.read_as(&schema["type"], schema)
        }
    }

    fn read_as(&mut self, name: &Value, schema: &Value) -> Type {
        match name.as_str() {
            Some("string") => Type::Text,
            Some("integer") => Type::Integer,
            Some("number") => Type::Number,
            Some("boolean") => Type::Boolean,
            Some("null") => Type::Null,
            Some("array") => match schema["prefixItems"].as_array() {
                Some(items) => Type::Tuple(items.iter().map(|item| self.read(item)).collect()),
                None => Type::List(self.read(&schema["items"]).into()),
            },
            Some("object") => {
                // A map whose keys are numbers has a pattern for them.
                let numbered = schema["patternProperties"].as_object().and_then(|patterns| patterns.values().next());
                Type::Map(self.read(numbered.unwrap_or(&schema["additionalProperties"])).into())
            }
            _ => panic!("no type is known for the schema {schema}"),
        }
    }

    /// The keys of an object, with those of the parts that are flattened into it.
    fn fields(&mut self, schema: &Value) -> Vec<Field> {
        let mut fields = Vec::new();
        for (key, property) in schema["properties"].as_object().into_iter().flatten() {
            let is_required = schema["required"].as_array().is_some_and(|keys| keys.contains(&key.as_str().into()));
            let kind = match self.read(property) {
                // A key that may be absent is left out, and not written as null.
                Type::Union(kinds) if !is_required => union(kinds.into_iter().filter(|kind| *kind != Type::Null)),
                kind => kind,
            };
            fields.push(Field { key: key.clone(), doc: doc(property), kind, is_required });
        }
        if let Some(name) = referred(schema) {
            fields.extend(self.fields(&self.definitions[name].clone()));
        }
        for part in schema["allOf"].as_array().into_iter().flatten() {
            fields.extend(self.fields(part));
        }
        if let Some(alternatives) = alternatives(schema) {
            fields.extend(merged(&alternatives.iter().map(|one| self.fields(one)).collect::<Vec<_>>()));
        }
        fields
    }
}

/// The keys of several objects as those of one, which requires only what they all do.
fn merged(objects: &[Vec<Field>]) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    for field in objects.iter().flatten() {
        match fields.iter_mut().find(|earlier| earlier.key == field.key) {
            Some(earlier) => earlier.kind = union([earlier.kind.clone(), field.kind.clone()]),
            None => {
                let requires = |object: &Vec<Field>| object.iter().any(|its| its.key == field.key && its.is_required);
                fields.push(Field { is_required: objects.iter().all(requires), ..field.clone() });
            }
        }
    }
    fields
}

/// Any one of `kinds`, with no repeats and no union inside another.
pub(super) fn union(kinds: impl IntoIterator<Item = Type>) -> Type {
    let mut members = Vec::new();
    for member in kinds.into_iter().flat_map(|kind| if let Type::Union(inner) = kind { inner } else { vec![kind] }) {
        if !members.contains(&member) {
            members.push(member);
        }
    }
    if members.len() == 1 { members.remove(0) } else { Type::Union(members) }
}

fn referred(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

fn alternatives(schema: &Value) -> Option<&Vec<Value>> {
    schema["oneOf"].as_array().or(schema["anyOf"].as_array())
}

/// The first paragraph of a doc comment, on one line.
fn doc(schema: &Value) -> Option<String> {
    Some(schema["description"].as_str()?.split("\n\n").next()?.replace('\n', " "))
}

/// `check_grid` as `CheckGrid`.
pub(super) fn capitalized(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
