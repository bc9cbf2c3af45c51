package tui_test

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoPublicSignatureNamesAnInternalType(t *testing.T) {
	fset, checked := token.NewFileSet(), 0
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || strings.Contains(name, "internal") || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(fset, name, nil, 0)
		if err != nil {
			return err
		}
		internal := map[string]bool{}
		for _, spec := range file.Imports {
			from := strings.Trim(spec.Path.Value, `"`)
			as := path.Base(from)
			if spec.Name != nil {
				as = spec.Name.Name
			}
			internal[as] = strings.Contains(from, "/internal/")
		}
		ast.FileExports(file)
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.BlockStmt:
				return false
			case *ast.FuncDecl:
				checked++
				return n.Recv == nil || ast.IsExported(strings.TrimPrefix(types.ExprString(n.Recv.List[0].Type), "*"))
			case *ast.SelectorExpr:
				if pkg, ok := n.X.(*ast.Ident); ok && internal[pkg.Name] {
					t.Errorf("%s names %s", fset.Position(n.Pos()), types.ExprString(n))
				}
			}
			return true
		})
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("%d functions checked: %v", checked, err)
	}
}

func TestOnlyMainTouchesTERM(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "./...").CombinedOutput()
	if err != nil || strings.Contains(string(out), "lodefall/internal/early") {
		t.Errorf("%v: the screens depend on\n%s", err, out)
	}
}

func TestTheReadmeShowsTheTestThatIsRun(t *testing.T) {
	readme, err1 := os.ReadFile("../README.md")
	source, err2 := os.ReadFile("../examples/developer/readme_test.go")
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	_, test, _ := strings.Cut(string(source), "\nfunc ")
	if want := "```go\nfunc " + test + "```"; !strings.Contains(string(readme), want) {
		t.Errorf("README.md lacks\n%s", want)
	}
}
