package content

import (
	"errors"
	"io/fs"
	"reflect"
	"testing"
	"testing/fstest"

	"lodefall/content/internal/source"
)

func TestTheQuickLoadGivesWhatTheCheckedOneDoesButTheExamples(t *testing.T) {
	want, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, card := range want.Cards {
		for form := card; form != nil; form = form.Upgraded {
			form.Examples = nil
		}
	}
	for _, part := range want.Parts {
		part.Examples = nil
	}
	for _, enemy := range want.Enemies {
		enemy.Examples = nil
	}
	if got, ok := loadQuickly(Files()); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("it loads: %t; its content differs, as it would for examples not written as a line \"examples = [\"", ok)
	}
}

// withFile is the shipped TOML, and one file more.
func withFile(t *testing.T, text string) fs.FS {
	files := fstest.MapFS{"more.toml": {Data: []byte(text)}}
	names, err := source.Names(Files())
	for _, name := range names {
		data, unread := fs.ReadFile(Files(), name)
		files[name], err = &fstest.MapFile{Data: data}, errors.Join(err, unread)
	}
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheQuickLoadLeavesASlipToTheCheckedOne(t *testing.T) {
	for text, want := range map[string]bool{
		"pool.x.valuables = ['x']\nvaluable.x.price = 1":               true,
		"[card.x]\nexamples = [\n{ no = [']'] }, # ]\n] # [\ncost = 1": true,
		"pool.x.valuables = ['x']":                                     false,
		"valuable.x.prize = 1":                                         false,
		"[valuable.x":                                                  false,
		"map.x = { ground = 'x', rows = '?' }":                         false,
	} {
		if _, ok := loadQuickly(withFile(t, text)); ok != want {
			t.Errorf("%q loads: %t", text, ok)
		}
	}
}

func BenchmarkShipped(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, ok := loadQuickly(Files()); !ok {
			b.Fatal("it does not load")
		}
	}
}
