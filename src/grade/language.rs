//! For each language, the files and the commands that build a student's source and run it.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Cpp,
    Java,
    JavaScript,
    Python,
}

/// All of it happens in one folder.
pub(super) struct Recipe {
    /// Each with its name.
    pub files: Vec<(String, String)>,
    pub build: Vec<String>,
    /// For a function, the notation and the file for the answers are added to this.
    pub run: Vec<String>,
}

/// What a program that was built in the folder is called.
pub(super) const BUILT: &str = "built.exe";

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_lowercase().as_str() {
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// What must be installed for it.
    pub fn tools(self) -> &'static str {
        match self {
            Self::Cpp => "a C++ compiler, such as GCC or Clang",
            Self::Java => "a Java Development Kit",
            Self::JavaScript => "Node.js",
            Self::Python => "Python 3",
        }
    }

    /// With no `function` the source is a whole program. Its lines keep their numbers, for the compiler's messages.
    pub(super) fn recipe(self, extension: &str, source: &str, function: Option<&str>) -> Recipe {
        match self {
            Self::Cpp => cpp(source, function),
            Self::Java => java(source, function),
            Self::JavaScript => javascript(extension, source, function),
            Self::Python => python(source, function),
        }
    }
}

fn words(command: &str) -> Vec<String> {
    command.split_whitespace().map(String::from).collect()
}

fn file(name: &str, text: &str) -> (String, String) {
    (name.into(), text.into())
}

/// Whether a function is first named between braces, as a method is.
fn is_in_a_class(source: &str, function: &str) -> bool {
    let before = source.split(&format!(" {function}")).next().unwrap_or_default();
    before.matches('{').count() > before.matches('}').count()
}

fn cpp(source: &str, function: Option<&str>) -> Recipe {
    let compiler = if cfg!(windows) { "g++" } else { "c++" };
    let what = match function {
        Some(function) => {
            let method = if is_in_a_class(source, function) { "-DIS_A_METHOD" } else { "" };
            // The sites also stop a program at an index that is out of range.
            format!("-std=gnu++20 -D_GLIBCXX_ASSERTIONS -DFUNCTION={function} {method} driver.cpp")
        }
        None => "yours.cpp".into(),
    };
    Recipe {
        files: vec![
            file("yours.cpp", source),
            file("driver.cpp", include_str!("../../assets/drivers/driver.cpp")),
            file("bits/stdc++.h", include_str!("../../assets/drivers/stdc++.h")),
        ],
        build: words(&format!("{compiler} -O2 -w -DONLINE_JUDGE -idirafter . -o {BUILT} {what}")),
        run: words(BUILT),
    }
}

fn java(source: &str, function: Option<&str>) -> Recipe {
    let is_package = |line: &str| line.trim_start().starts_with("package ");
    let mut lines = Vec::from_iter(source.lines().map(|line| if is_package(line) { "" } else { line }.to_owned()));
    if function.is_some_and(|function| !is_in_a_class(source, function)) {
        let last_import = lines.iter().rposition(|line| line.trim_start().starts_with("import "));
        lines.push("}".into());
        lines[last_import.map_or(0, |line| line + 1)].insert_str(0, "class Solution { ");
    }
    let site_imports =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
    let text = if function.is_some() { site_imports } else { "" }.to_owned() + &lines.join("\n");
    let name = format!("{}.java", public_class(&text).unwrap_or("Yours"));
    Recipe {
        files: vec![
            file(&name, &text),
            file("javafx/util/Pair.java", include_str!("../../assets/drivers/Pair.java")),
            file("UndercroftDriver.java", include_str!("../../assets/drivers/UndercroftDriver.java")),
        ],
        build: words(&format!("javac -nowarn -encoding UTF-8 -d . {name} javafx/util/Pair.java UndercroftDriver.java")),
        run: words(&format!(
            "java -Xss256m -cp . UndercroftDriver {}",
            if function.is_some() { "" } else { "program" }
        )),
    }
}

/// Java wants a file to be named after it.
fn public_class(source: &str) -> Option<&str> {
    let mut declarations =
        ["public class ", "public final class "].into_iter().flat_map(|start| source.match_indices(start));
    let (at, start) =
        declarations.find(|&(at, _)| source[..at].matches('{').count() == source[..at].matches('}').count())?;
    source[at + start.len()..].trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()
}

fn javascript(extension: &str, source: &str, function: Option<&str>) -> Recipe {
    if function.is_none() {
        let name = format!("yours.{extension}");
        return Recipe {
            files: vec![file(&name, source)],
            build: words(&format!("node --check {name}")),
            run: words(&format!("node {name}")),
        };
    }
    // The driver reads it as a script, which cannot export.
    let as_script = source.lines().map(|line| match line.strip_prefix("export ") {
        Some(rest) => rest.trim_start_matches("default "),
        None => line,
    });
    Recipe {
        files: vec![
            file("yours.cjs", &Vec::from_iter(as_script).join("\n")),
            file("driver.cjs", include_str!("../../assets/drivers/driver.cjs")),
        ],
        build: words("node --check yours.cjs"),
        run: words("node driver.cjs yours.cjs"),
    }
}

fn python(source: &str, function: Option<&str>) -> Recipe {
    let driver = format!("{} -X utf8 driver.py yours.py", if cfg!(windows) { "python" } else { "python3" });
    Recipe {
        files: vec![file("yours.py", source), file("driver.py", include_str!("../../assets/drivers/driver.py"))],
        build: words(&format!("{driver} check")),
        run: words(&format!("{driver} {}", if function.is_some() { "" } else { "program" })),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_file_is_named_after_its_public_class_and_keeps_its_line_numbers() {
        let program = java("package poj;\nclass A { public class B {} }\npublic class Main{}", None);
        assert_eq!(program.files[0], file("Main.java", "\nclass A { public class B {} }\npublic class Main{}"));
        let (_, bare) = &java("import a.B;\nint nearestExit() {}", Some("nearestExit")).files[0];
        assert!(bare.ends_with("import a.B;\nclass Solution { int nearestExit() {}\n}"), "{bare}");
    }
}
