package content

import (
	"reflect"
	"testing"
)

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
		t.Errorf(`the content differs (%v), as it would for examples not written as a line "examples = ["`, err)
	}
}

func BenchmarkShipped(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := loadShipped(); err != nil {
			b.Fatal(err)
		}
	}
}
