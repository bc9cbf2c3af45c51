package content

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"lodefall/content/internal/format"
)

var update = flag.Bool("update", false, "pack the shipped content again")

func TestPackedContentIsThatOfTheFiles(t *testing.T) {
	made, err := stamp(Files())
	if err != nil {
		t.Fatal(err)
	}
	c, err := read(Files(), nil, nil).result()
	if err != nil {
		t.Fatal(err)
	}
	if want := format.Pack(made, c); *update {
		if err := os.WriteFile("shipped.pack", want, 0o644); err != nil {
			t.Fatal(err)
		}
	} else if string(want) != packed {
		t.Error("shipped.pack is out of date, so the game starts slowly: run go generate ./content")
	}
}

func TestAnEditedFileOutranksThePackedContent(t *testing.T) {
	dir := t.TempDir()
	edit := "[card.fresh]\nrarity = \"white\"\neffects = [{ do = \"draw\", amount = 1 }]\n"
	if err := errors.Join(os.CopyFS(dir, Files()), os.WriteFile(filepath.Join(dir, "fresh.toml"), []byte(edit), 0o644)); err != nil {
		t.Fatal(err)
	}
	if c, err := loadShipped(os.DirFS(dir)); err != nil || c.Cards["fresh"] == nil {
		t.Errorf("the new card is missing (%v)", err)
	}
}

func TestShippedIsWhatLoadGivesButForTheExamples(t *testing.T) {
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
	for _, relic := range want.Relics {
		relic.Examples = nil
	}
	for _, enemy := range want.Enemies {
		enemy.Examples = nil
	}
	for _, diver := range want.Divers {
		diver.Examples = nil
	}
	if got, err := Shipped(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the content differs (%v); is shipped.pack up to date?", err)
	}
}

func BenchmarkShipped(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := loadShipped(Files()); err != nil {
			b.Fatal(err)
		}
	}
}
