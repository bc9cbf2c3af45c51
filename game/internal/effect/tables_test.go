package effect

import (
	"testing"

	"lodefall/game/def"
	"lodefall/game/enum"
)

func TestEveryWordHasItsFunction(t *testing.T) {
	for _, v := range enum.All[def.Verb]() {
		scope := v.Spec().Scope
		if (scope&def.InBattle != 0) != (verbs[v] != nil) || (scope&def.InRun != 0) != (runVerbs[v] != nil) || scope == 0 {
			t.Errorf("the functions of the effect %s do not match its scope", v)
		}
	}
	for _, c := range enum.All[def.Count]() {
		if (c.Spec().Scope&def.InBattle != 0) != (counts[c] != nil) || c.Spec().About == "" {
			t.Errorf("the function of the count %s does not match its scope", c)
		}
	}
	for _, test := range enum.All[def.Test]() {
		if tests[test] == nil || test.Spec().About == "" {
			t.Errorf("the test %s lacks its function or its row", test)
		}
	}
	for _, on := range enum.All[def.Trigger]() {
		if on.Spec().About == "" {
			t.Errorf("the trigger %s lacks its row", on)
		}
	}
}
