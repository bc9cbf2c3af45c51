package source

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

func read(text string) (*File, *Fault) {
	return (&Reader{Folder: fstest.MapFS{"x.toml": {Data: []byte(text)}}}).Read("x.toml")
}

// The library takes some files that TOML forbids. That is harmless as long as all that they say is kept.
func TestNoValueIsDroppedInSilence(t *testing.T) {
	forms := []string{
		"a = %d", "a = [%d]", "a = [{ b = %d }]", "a = { b = %d }", "a = { c = %d }", "a = { b = { c = %d } }", `"\u0061" = [%d]`,
		"a.b = %d", "a.b = [%d]", "a.b = { d = %d }", "a.b.c = %d", "a.1.b = %d", "b = [%d]", "b.c = %d", "b = { e = %d }",
		"[a]\nz = %d", "[a.b]\nc = %d", "[[a]]\nb = %d", "[[a.b]]\nc = %d",
	}
	lost := 0
	for n := range len(forms) * len(forms) * len(forms) {
		text := fmt.Sprintf(forms[n%len(forms)]+"\n"+forms[n/len(forms)%len(forms)]+"\n"+forms[n/len(forms)/len(forms)], 101, 102, 103)
		if f, fault := read(text); fault == nil && len(f.Clashes()) == 0 && strings.Count(fmt.Sprint(f.Table), "10") != 3 {
			if lost++; lost <= 12 {
				t.Errorf("%q gives %v", text, f.Table)
			}
		}
	}
}
