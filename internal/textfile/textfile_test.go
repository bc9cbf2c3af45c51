package textfile

import "testing"

func TestFromUTF16(t *testing.T) {
	for data, want := range map[string]string{
		"":                       "",
		"Zoë":                    "Zoë",
		"Zo\xeb":                 "Zo\xeb",
		"\x00\x00\x00\x00":       "\x00\x00\x00\x00",
		"Z\x00\xeb\x00":          "Zë",
		"\x00Z\x00\xeb":          "Zë",
		"\xff\xfe\x16\x4e":       "\ufeff世",
		"\xfe\xff\x4e\x16":       "\ufeff世",
		"Z\x00\x00\xd8o\x00\x01": "Z\ufffdo\ufffd", // half a pair, and cut short
	} {
		if got := string(FromUTF16([]byte(data))); got != want {
			t.Errorf("%q gives %q, want %q", data, got, want)
		}
	}
}
