package saves

import (
	"encoding/json"
	"testing"
)

func TestEachRunReachesEveryStoredRun(t *testing.T) {
	mark := eachRun(func(run object) error {
		run["seen"] = true
		return nil
	}, func(view object) { view["seen"] = true })
	for _, c := range []struct {
		kind      kind
		doc, want string
	}{
		{slotKind, `{"run":{},"tapes":[{"steps":[{"start":{}},{}]}]}`, `{"run":{"seen":true},"tapes":[{"steps":[{"start":{"seen":true}},{}]}]}`},
		{slotKind, `{"run":null,"tapes":[3,{"steps":"x"}]}`, `{"run":null,"tapes":[3,{"steps":"x"}]}`},
		{stepsKind, `{"steps":[{"start":{},"view":{}}]}`, `{"steps":[{"start":{"seen":true},"view":{"seen":true}}]}`},
		{historyKind, `{"run":{}}`, `{"run":{}}`},
	} {
		var doc object
		must(t, json.Unmarshal([]byte(c.doc), &doc))
		must(t, mark(c.kind, doc))
		if got, _ := json.Marshal(doc); string(got) != c.want {
			t.Errorf("%s becomes %s, want %s", c.doc, got, c.want)
		}
	}
}
