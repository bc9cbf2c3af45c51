package content_test

import (
	"strings"
	"testing"

	"lodefall/content"
)

func TestNeedsCanNameVersions(t *testing.T) {
	for _, tc := range []struct{ need, version, want string }{
		{"sea salt", "first try", ""},
		{"sea salt >= 1.9", "1.10", ""},
		{"sea salt>=v1.2,<2", "V1.2.0", ""},
		{"sea salt = 1", "1.0.0", ""},
		{"sea salt <= 1", "1.0.0-beta", ""},
		{"sea salt > 1", "1", "it needs sea salt > 1, and"},
		{"sea salt >= 1.2, < 2", "2.0", "it needs sea salt < 2, and"},
		{"sea salt < 2", "first try", "is version first try, which is not one to three numbers"},
		{"sea salt => 1", "1", "cannot read"},
		{"sea salt >= soon", "1", "cannot read"},
		{"sea salt ^1.2", "1.2", `write "sea salt >= 1.2"`},
	} {
		salt := writeMod(t, "salt", "", "mod.toml", "name = 'sea salt'\nversion = '"+tc.version+"'")
		got := check(t, writeMod(t, "top", "'"+tc.need+"'"), salt).Problems.Error()
		if (got == "") != (tc.want == "") || !strings.Contains(got, tc.want) {
			t.Errorf("%q of %q: got %q, want %q", tc.need, tc.version, got, tc.want)
		}
	}
}

func TestAModForANewerGameSaysThatAlone(t *testing.T) {
	needs := func(game string, files ...string) content.Problems {
		return check(t, writeMod(t, "m", "", append(files, "mod.toml", "name = 'm'\nversion = '1'\ngame = "+game)...)).Problems
	}
	if ps := needs("'" + content.GameVersion + "'"); len(ps) > 0 {
		t.Errorf("this version: %v", ps)
	}
	if ps := needs("'new'"); !strings.Contains(ps.Error(), "expected the least version") {
		t.Errorf("no version: %v", ps)
	}
	ps := needs("'999.1'\nicon = 'x'", "a.toml", "spell.fire.cost = 1")
	if len(ps) != 1 || ps[0].Line != 3 || !strings.Contains(ps[0].Message, "needs Lodefall 999.1 or later, and this is "+content.GameVersion) {
		t.Errorf("a later version: %v", ps)
	}
}
