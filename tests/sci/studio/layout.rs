//! From a script's forms to its resources.

use std::collections::BTreeMap;

use super::code::Coder;
use super::source::{Class, Form, Names};
use super::{Generation, media, words};

const LOCALS: usize = 300;
const OBJECT_MARK: u16 = 0x1234;
const NO_CLASS: u16 = 0xFFFF;
const IS_CLASS: u16 = 0x8000;

struct Object<'a> {
    name: &'a str,
    class: Option<u16>,
    superclass: u16,
    properties: Vec<(String, u16)>,
    methods: &'a [Form],
}

/// An object whose methods have been coded.
struct Coded<'a> {
    object: &'a Object<'a>,
    /// Of the properties after those that all objects have.
    selectors: Vec<u16>,
    values: Vec<u16>,
    /// Each selector, and where its code is.
    methods: Vec<[u16; 2]>,
}

type Places = BTreeMap<String, u16>;

fn declare<'a>(form: &'a [Form], script: u16, names: &mut Names) -> Object<'a> {
    let name = form[1].word();
    let superclass = names.class(form[2].word());
    let mut properties =
        superclass.map_or(Vec::new(), |class| names.classes[usize::from(class)].properties.clone());
    for pair in form[3].list().chunks(2) {
        match properties.iter_mut().find(|(known, _)| known == pair[0].word()) {
            Some((_, value)) => *value = pair[1].number(),
            None => properties.push((pair[0].word().into(), pair[1].number())),
        }
    }
    if form[0].word() == "class" {
        names.classes.push(Class { name: name.into(), script, properties: properties.clone() });
    }
    Object {
        name,
        class: names.class(name),
        superclass: superclass.unwrap_or(NO_CLASS),
        properties,
        methods: &form[4..],
    }
}

fn code<'a>(coder: &mut Coder, object: &'a Object) -> Coded<'a> {
    coder.superclass = object.superclass;
    coder.literals.push(format!("\"{}\"", object.name));
    let method = |form: &Form| [coder.names.selector(form.list()[0].word()), coder.method(&form.list()[1..])];
    Coded {
        object,
        methods: object.methods.iter().map(method).collect(),
        selectors: object.properties.iter().map(|(name, _)| coder.names.selector(name)).collect(),
        values: object.properties.iter().map(|&(_, value)| value).collect(),
    }
}

/// Those that start with a quote of one kind.
fn add_literals(out: &mut Vec<u8>, literals: &[String], quote: char, found: &mut Places) {
    for literal in literals.iter().filter(|literal| literal.starts_with(quote)) {
        found.insert(literal.clone(), out.len() as u16);
        let text = literal.trim_matches(quote).replace("\\n", "\n");
        out.extend(if quote == '"' { [text.as_bytes(), &[0]].concat() } else { media::spec(&text) });
    }
    out.resize(out.len().next_multiple_of(2), 0);
}

fn add_block(out: &mut Vec<u8>, kind: u16, fill: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len();
    out.extend(words(&[kind, 0]));
    fill(out);
    out.resize(out.len().next_multiple_of(2), 0);
    let size = (out.len() - start) as u16;
    out[start + 2..start + 4].copy_from_slice(&size.to_le_bytes());
}

fn counted(list: &[u16]) -> Vec<u8> {
    [words(&[list.len() as u16]), words(list)].concat()
}

/// `exports` are from the last pass. The result has the places that this one finds.
fn sci0(coder: &mut Coder, objects: &[Object], exports: &[u16]) -> (Vec<u8>, Option<Vec<u8>>, Places) {
    const FIRST_PROPERTIES: [&str; 4] = ["species", "superClass", "-info-", "name"];
    let mut found = Places::new();
    let mut coded = Vec::new();
    let mut out = Vec::new();
    add_block(&mut out, 7, |out| out.extend(counted(exports)));
    add_block(&mut out, 10, |out| out.extend([0; 2 * LOCALS]));
    add_block(&mut out, 2, |out| {
        std::mem::swap(out, &mut coder.out);
        coded.extend(objects.iter().map(|object| code(coder, object)));
        std::mem::swap(out, &mut coder.out);
    });
    add_block(&mut out, 4, |out| add_literals(out, &coder.literals, '\'', &mut found));
    add_block(&mut out, 5, |out| add_literals(out, &coder.literals, '"', &mut found));
    let mut relocations = Vec::new();
    for Coded { object, selectors, values, methods } in coded {
        add_block(&mut out, if object.class.is_some() { 6 } else { 1 }, |out| {
            let count = 4 + values.len() as u16;
            let name = found[&format!("\"{}\"", object.name)];
            let info = if object.class.is_some() { IS_CLASS } else { 0 };
            out.extend(words(&[OBJECT_MARK, 0, 0, count]));
            found.insert(object.name.into(), out.len() as u16);
            relocations.push(out.len() as u16 + 6);
            out.extend(words(&[object.class.unwrap_or(object.superclass), object.superclass, info, name]));
            out.extend(words(&values));
            if object.class.is_some() {
                out.extend(
                    [words(&FIRST_PROPERTIES.map(|name| coder.names.selector(name))), words(&selectors)]
                        .concat(),
                );
            }
            let [selectors, starts] =
                [0, 1].map(|side| methods.iter().map(|method| method[side]).collect::<Vec<_>>());
            out.extend([counted(&selectors), words(&[0]), words(&starts)].concat());
        });
    }
    add_block(&mut out, 8, |out| out.extend(counted(&relocations)));
    ([out, words(&[0])].concat(), None, found)
}

fn sci11(coder: &mut Coder, objects: &[Object], exports: &[u16]) -> (Vec<u8>, Option<Vec<u8>>, Places) {
    const FIRST_PROPERTIES: [&str; 9] = [
        "-objID-",
        "-size-",
        "-propDict-",
        "-methDict-",
        "-classScript-",
        "-script-",
        "-super-",
        "-info-",
        "name",
    ];
    let mut found = Places::new();
    coder.out = [words(&[0; 3]), counted(exports)].concat();
    let mut heap = [words(&[0, LOCALS as u16]), vec![0; 2 * LOCALS]].concat();
    let mut relocations = Vec::new();
    for object in objects {
        let Coded { selectors, values, methods, .. } = code(coder, object);
        let property_table = coder.out.len() as u16;
        let first_selectors = FIRST_PROPERTIES.map(|name| coder.names.selector(name));
        coder.out.extend([words(&first_selectors), words(&selectors)].concat());
        let method_table = coder.out.len() as u16;
        coder.out.extend([words(&[methods.len() as u16]), words(methods.as_flattened())].concat());

        let name = coder.places.get(&format!("\"{}\"", object.name)).copied().unwrap_or(0);
        let class = object.class.unwrap_or(NO_CLASS);
        let info = if object.class.is_some() { IS_CLASS } else { 0 };
        let size = 9 + values.len() as u16;
        found.insert(object.name.into(), heap.len() as u16);
        relocations.push(heap.len() as u16 + 16);
        heap.extend(words(&[
            OBJECT_MARK,
            size,
            property_table,
            method_table,
            0,
            class,
            object.superclass,
            info,
            name,
        ]));
        heap.extend(words(&values));
    }
    heap.extend(words(&[0]));
    for quote in ['"', '\''] {
        add_literals(&mut heap, &coder.literals, quote, &mut found);
    }
    let table = heap.len() as u16;
    heap[..2].copy_from_slice(&table.to_le_bytes());
    (std::mem::take(&mut coder.out), Some([heap, counted(&relocations)].concat()), found)
}

/// Its code, and for SCI1.1 its heap. The first pass finds where everything lies.
pub fn script(
    generation: Generation,
    number: u16,
    forms: &[Form],
    names: &mut Names,
) -> (Vec<u8>, Option<Vec<u8>>) {
    let objects: Vec<_> = forms.iter().map(|form| declare(form.list(), number, names)).collect();
    let mut pass = |places: &Places| {
        let instances = objects.iter().filter(|object| object.class.is_none());
        let exports: Vec<_> = instances.map(|object| places.get(object.name).copied().unwrap_or(0)).collect();
        let mut coder =
            Coder { generation, names, places, literals: Vec::new(), out: Vec::new(), superclass: NO_CLASS };
        (if generation == Generation::Sci0 { sci0 } else { sci11 })(&mut coder, &objects, &exports)
    };
    let (.., places) = pass(&Places::new());
    let (code, heap, _) = pass(&places);
    (code, heap)
}
