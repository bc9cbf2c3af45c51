package cli

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const promisesFile = "../../testdata/promises.txt"

var promise = flag.Bool("promise", false, "add what is new to "+promisesFile)

// TestPromises holds the project to all that others may have written against:
// the Go names that the docs show, commands and flags, the JSON that they print,
// and the keys, words and ids of content. Saves are held to their samples instead.
func TestPromises(t *testing.T) {
	text, err := os.ReadFile(promisesFile)
	if err != nil {
		t.Fatal(err)
	}
	before := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	offered := surface(t)
	if gone := missing(before, offered); len(gone) > 0 {
		t.Fatalf("these were promised, and are gone or changed:\n%s", strings.Join(gone, "\n"))
	}
	if *promise {
		if err := os.WriteFile(promisesFile, []byte(strings.Join(offered, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if added := missing(offered, before); len(added) > 0 {
		t.Errorf("these are new; to promise them, run go test ./internal/cli -run Promises -promise\n%s", strings.Join(added, "\n"))
	}
}

func missing(lines, fromSorted []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		_, found := slices.BinarySearch(fromSorted, line)
		return found
	})
}

func surface(t *testing.T) []string {
	t.Helper()
	lines, project := commandLine(newRoot()), os.DirFS("../..")
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		var read func(name, text string) ([]string, error)
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go"):
			read = goSurface
		case strings.HasPrefix(name, "content/data/") && strings.HasSuffix(name, ".toml"):
			read = contentIDs
		default:
			return nil
		}
		text, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		found, err := read(name, string(text))
		lines = append(lines, found...)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	shown := namesInDocs(t, project)
	lines = slices.DeleteFunc(lines, func(line string) bool { return !promised(line, shown) })
	slices.Sort(lines)
	return slices.Compact(lines)
}

var (
	codeInDocs = regexp.MustCompile("(?s)```.*?```|`[^`]+`")
	goName     = regexp.MustCompile(`(\w+\.)?([A-Z]\w*)`)
	// storesOnly matches the packages whose JSON is only ever stored.
	storesOnly = regexp.MustCompile(`^(game/(internal|snapshot|def)|saves|tui)\b|^game/bot$`)
)

// namesInDocs returns each Go name in the code of the README and the docs, with and without its package.
func namesInDocs(t *testing.T, project fs.FS) map[string]bool {
	pages, _ := fs.Glob(project, "docs/*.md")
	names := map[string]bool{}
	for _, page := range append(pages, "README.md") {
		text, err := fs.ReadFile(project, page)
		if err != nil {
			t.Fatal(err)
		}
		code := strings.Join(codeInDocs.FindAllString(string(text), -1), " ")
		for _, name := range goName.FindAllStringSubmatch(code, -1) {
			names[name[0]], names[name[2]] = true, true
		}
	}
	return names
}

// promised reports whether a line is one that users can have read. A member counts if its type does too.
func promised(line string, shown map[string]bool) bool {
	words := strings.Fields(line)
	switch words[0] {
	case "go":
		name, member, isMember := strings.Cut(words[2], ".")
		return shown[path.Base(words[1])+"."+name] && (!isMember || shown[member])
	case "json":
		return !storesOnly.MatchString(words[1])
	case "word":
		return strings.HasPrefix(words[1], "game/")
	default:
		return true
	}
}

func commandLine(cmd *cobra.Command) []string {
	lines := []string{"command " + cmd.CommandPath()}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, fmt.Sprintf("command %s --%s %s", cmd.CommandPath(), f.Name, f.Value.Type()))
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, commandLine(sub)...)
	}
	return lines
}

// contentIDs lists the entries and tunables that a mod or a save can name. A removed id counts if it has a successor.
func contentIDs(_, text string) (lines []string, err error) {
	var kinds map[string]map[string]toml.Primitive
	meta, err := toml.Decode(text, &kinds)
	for _, key := range meta.Keys() {
		depth := 2
		if key[0] == "tuning" {
			depth = 3
		}
		if len(key) >= depth {
			lines = append(lines, "id "+key[:depth].String())
		}
		if len(key) == 3 && key[2] == "formerly" {
			var entry struct{ Formerly []string }
			if err := meta.PrimitiveDecode(kinds[key[0]][key[1]], &entry); err != nil {
				return nil, err
			}
			for _, id := range entry.Formerly {
				lines = append(lines, "id "+key[0]+"."+id)
			}
		}
	}
	return lines, err
}

// goSurface lists a file's exported names. Of an internal package only what it
// writes as JSON counts.
func goSurface(name, text string) (lines []string, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	pkg := path.Dir(name)
	public := file.Name.Name != "main" && !slices.Contains(strings.Split(pkg, "/"), "internal")
	export := func(name, rest string) {
		for part := range strings.SplitSeq(name, ".") {
			if !public || !token.IsExported(part) {
				return
			}
		}
		lines = append(lines, strings.TrimSpace("go "+pkg+" "+name+" "+rest))
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			export(receiver(node)+node.Name.Name, typeOf(node.Type))
			return false
		case *ast.TypeSpec:
			export(node.Name.Name, typeOf(node.Type))
			for _, field := range members(node.Type) {
				for _, member := range namesOf(field) {
					export(node.Name.Name+"."+member, typeOf(field.Type))
				}
				lines = append(lines, tags(pkg+" "+node.Name.Name, field)...)
			}
			return false
		case *ast.ValueSpec:
			for _, name := range node.Names {
				export(name.Name, "")
			}
			lines = append(lines, enumValues(pkg, node, public)...)
			return false
		}
		return true
	})
	return lines, nil
}

func receiver(fn *ast.FuncDecl) string {
	if fn.Recv == nil {
		return ""
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(types.ExprString(fn.Recv.List[0].Type), "*"), "[")
	return name + "."
}

// typeOf leaves out the names of parameters, and members, which have lines of their own.
func typeOf(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.StructType:
		return "struct"
	case *ast.InterfaceType:
		return "interface"
	case *ast.FuncType:
		return strings.TrimSuffix("func("+typesOf(expr.Params)+") ("+typesOf(expr.Results)+")", " ()")
	}
	return types.ExprString(expr)
}

func typesOf(fields *ast.FieldList) string {
	var all []string
	if fields != nil {
		for _, field := range fields.List {
			all = append(all, slices.Repeat([]string{typeOf(field.Type)}, max(1, len(field.Names)))...)
		}
	}
	return strings.Join(all, ", ")
}

func members(expr ast.Expr) []*ast.Field {
	switch expr := expr.(type) {
	case *ast.StructType:
		return expr.Fields.List
	case *ast.InterfaceType:
		return expr.Methods.List
	}
	return nil
}

func namesOf(field *ast.Field) (names []string) {
	for _, name := range field.Names {
		names = append(names, name.Name)
	}
	if names == nil { // embedded
		embedded := types.ExprString(field.Type)
		return []string{embedded[strings.LastIndexAny(embedded, "*.")+1:]}
	}
	return names
}

func tags(owner string, field *ast.Field) (lines []string) {
	if field.Tag == nil {
		return nil
	}
	tag, _ := strconv.Unquote(field.Tag.Value)
	for _, format := range []string{"json", "toml"} {
		if key, _, _ := strings.Cut(reflect.StructTag(tag).Get(format), ","); key != "" && key != "-" {
			lines = append(lines, format+" "+owner+" "+key)
		}
	}
	return lines
}

// enumValues lists the words that stand for a closed set in JSON and TOML.
func enumValues(pkg string, spec *ast.ValueSpec, public bool) (lines []string) {
	set, generated := strings.CutPrefix(spec.Names[0].Name, "namesOf")
	if !generated || !public {
		return nil
	}
	ast.Inspect(spec, func(node ast.Node) bool {
		if word, ok := node.(*ast.BasicLit); ok {
			lines = append(lines, "word "+pkg+" "+set+" "+word.Value)
		}
		return true
	})
	return lines
}
