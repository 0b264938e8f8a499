//! Makes a Rust function of each English message, so that the compiler checks every key and its arguments.

use std::{error::Error, fmt::Write, fs, path::PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The functions of these files return a `Message`, which can be kept, and is put into words when it is shown.
const KEPT_FOR_LATER: [&str; 6] = ["faults", "marks", "milestones", "names", "notices", "questions"];

fn main() -> Result<(), Box<dyn Error>> {
    // These are compiled in, so adding a file must build the program again.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/text");
    let mut code = String::new();
    for file in fs::read_dir("assets/text/en")? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            code += &module(&name, &fs::read_to_string(&path)?).map_err(|error| format!("{name}.ftl: {error}"))?;
        }
    }
    fs::write(PathBuf::from(std::env::var("OUT_DIR")?).join("messages.rs"), code)?;

    #[cfg(windows)]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon("assets/desktop/undercroft.ico").compile()
    {
        println!("cargo::warning=the program will have no icon: {error}");
    }
    Ok(())
}

fn module(file: &str, source: &str) -> Result<String, Box<dyn Error>> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut code = format!("pub(crate) mod {file} {{\n");
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let mut variables = Vec::new();
        add_variables(message.value.as_ref().ok_or(format!("{key} has no text"))?, &mut variables);
        let parameters = Vec::from_iter(variables.iter().map(|name| format!("{name}: impl super::Fill"))).join(", ");
        let arguments =
            Vec::from_iter(variables.iter().map(|name| format!("({name:?}, {name}.argument())"))).join(", ");
        let kept = format!("super::Message::new({file:?}, {key:?}, vec![{arguments}])");
        let (result, body) = match variables.len() {
            _ if KEPT_FOR_LATER.contains(&file) => ("super::Message", kept),
            0 => ("&'static str", format!("super::Language::current().fixed_words({file:?}, {key:?})")),
            _ => ("String", kept + ".to_string()"),
        };
        writeln!(code, "pub(crate) fn {}({parameters}) -> {result} {{ {body} }}", key.replace('-', "_"))?;
    }
    Ok(code + "}\n")
}

/// In the order in which they first come, which is the order of the function's parameters.
fn add_variables<'a>(pattern: &Pattern<&'a str>, variables: &mut Vec<&'a str>) {
    for element in &pattern.elements {
        let (expression, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(expression) } => (expression, &[][..]),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
        };
        if let InlineExpression::VariableReference { id } = expression
            && !variables.contains(&id.name)
        {
            variables.push(id.name);
        }
        for variant in variants {
            add_variables(&variant.value, variables);
        }
    }
}
