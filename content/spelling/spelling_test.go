package spelling

import (
	"slices"
	"testing"
)

func TestSuggest(t *testing.T) {
	names := []string{"cost", "strike", "data-dir"}
	for wrong, want := range map[string]string{
		"cots":    `; did you mean "cost"?`,
		"STRIKE":  `; did you mean "strike"?`,
		"datadir": `; did you mean "data-dir"?`,
		"cat":     "; expected one of cost, strike, data-dir",
		"trike":   `; did you mean "strike"?`,
		"most":    "; expected one of cost, strike, data-dir",
		"stroll":  "; expected one of cost, strike, data-dir",
		"spike":   "; expected one of cost, strike, data-dir",
		"":        "; expected one of cost, strike, data-dir",
	} {
		if got := Suggest(wrong, names); got != want {
			t.Errorf("%q gives %q, want %q", wrong, got, want)
		}
	}
}

func TestAmongManyNamesNoneIsOfferedThatIsFar(t *testing.T) {
	if got := Suggest("teleport", slices.Repeat([]string{"heal"}, 30)); got != "" {
		t.Errorf("got %q", got)
	}
}
