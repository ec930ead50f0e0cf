//! Java wants a file named after its public class, and has to be told which class to start.

use regex::Regex;

use super::layout::Layout;

/// Comments and literals, which are skipped, and then names and single symbols.
const TOKEN: &str = r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|((?:[\w$]|[^\x00-\x7F])+|\S)"#;

pub fn layout(text: String) -> Layout {
    let pattern = Regex::new(TOKEN).expect("it is valid");
    let tokens: Vec<_> =
        pattern.captures_iter(&text).filter_map(|found| Some(found.get(1)?.as_str())).collect();

    let (mut package, mut public) = (String::new(), None);
    // For each open brace, the type that it opens, if it opens one.
    let (mut scopes, mut declared, mut is_public) = (Vec::new(), None, false);
    let mut mains: Vec<Vec<&str>> = Vec::new();
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ref name @ ..] => {
                package =
                    name.iter().copied().take_while(|&token| token != ";").chain(["."]).collect();
            }
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if at == 0 || tokens[at - 1] != "." =>
            {
                declared = Some(name);
                public = public.or(declared.filter(|_| is_public && scopes.is_empty()));
            }
            ["void", "main", "(", ..] => mains.push(scopes.iter().flatten().copied().collect()),
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => (_, is_public) = (scopes.pop(), false),
            _ => {}
        }
    }

    let stem = public.unwrap_or("Main");
    let main = mains.iter().find(|owners| **owners == [stem]).or(mains.first());
    let main =
        main.filter(|owners| !owners.is_empty()).map_or(stem.into(), |owners| owners.join("$"));
    Layout { stem: stem.into(), main: package + &main, text }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_file_and_the_main_class_are_found_past_comments_and_strings() {
        let main = "public static void main(String[] args) {}";
        for (source, stem, class) in [
            (format!("class A {{ {main} }}"), "Main", "A"),
            (format!("package a . b; public final class 풀이 {{ {main} }}"), "풀이", "a.b.풀이"),
            (format!("class H {{ public int x; }} public class B {{ {main} }}"), "B", "B"),
            (format!("class H {{ {main} }} public class B {{ {main} }}"), "B", "B"),
            (format!("public class B {{}} class H {{ {main} }}"), "B", "H"),
            (format!("class A {{ public static class In {{ {main} }} }}"), "Main", "A$In"),
            (
                format!(
                    "// public class X {{\nclass A {{ char c = '}}'; String s = \"}}\\\"\"; {main} }}"
                ),
                "Main",
                "A",
            ),
            (format!("/* package p; */ class A {{ Object o = A.class; {main} }}"), "Main", "A"),
        ] {
            let layout = super::layout(source.clone());
            assert_eq!((&*layout.stem, &*layout.main), (stem, class), "{source}");
        }
    }
}
