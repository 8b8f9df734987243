package olm

import (
	"testing"

	"github.com/blang/semver/v4"
)

func TestTargetsCompareMajorMinorAndPatch(t *testing.T) {
	for _, c := range []struct {
		target, version  string
		allows, includes bool
	}{
		{"4.17.0", "4.17.0-98.stable", true, true},
		{"4.16.9", "4.17.0-98.stable", false, false},
		{"4.16.x", "4.17.0-98.stable", false, false},
		{"4.18.5", "4.18.5-rhodf", true, true},
		{"v4.18.5", "4.18.5+0.1666668361.p", true, true},
		{"4.18.5", "4.18.4", true, false},
		{"4.18.9", "4.18.10", false, false},
		{"4.18.x", "4.18.99", true, true},
		{"4.18.x", "3.19.0", true, false},
		{"latest", "0.0.0", true, true},
		{"4.16.0-202501150000", "4.16.0-202501150000", true, true},
		{"4.16.0-202501150000", "4.16.0-202412010000", true, false},
		{"4.16.0-202501150000", "4.16.0-202502150000", false, false},
		{"=4.16.0", "4.16.0", true, true},
		{"=4.16.0", "4.16.0+2", true, false},
		{"4.16.0-1.x", "4.16.0-1.x", true, true},
		{"1.0.1", "1.0.1-1", true, true},
		{"1.13.1", "1.13.1-rc1", true, false},
		{"1.13.x", "1.13.2-rc1", true, false},
		{"1.12.x", "1.13.0-rc1", false, false},
		{"=1.13.1", "1.13.1-rc1", true, false},
		{"1.13.1-rc1", "1.13.1-rc1", true, true},
		{"1.13.1-rc1", "1.13.1", false, false},
		{"latest", "1.13.1-rc1", true, true},
	} {
		target, err := ParseTarget(c.target)
		if err != nil {
			t.Fatal(err)
		}
		v := semver.MustParse(c.version)
		if target.Allows(v) != c.allows || target.Includes(v) != c.includes {
			t.Errorf("%s with %s: allows %t, includes %t", c.target, v, target.Allows(v), target.Includes(v))
		}
		if !target.Latest() && semver.MustParseRange(target.Range())(v) != c.allows {
			t.Errorf("OLM reads %s, the range of %s, differently for %s", target.Range(), c.target, v)
		}
	}
}

func TestVersionRangesAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ text, in, out string }{
		{"<4.19", "4.18.9-rhodf", "4.19.0-98.stable"},
		{"<= 4.19", "4.19.7", "4.20.0"},
		{">4.18", "4.19.0", "4.18.9"},
		{">=4.16, <4.18.3", "4.18.2", "4.18.3"},
		{"4.16 || v4.18.x", "4.18.1", "4.17.0"},
		{"4.16||4.18", "4.16.1", "4.17.0"},
		{"=4.17.0", "4.17.0-98.stable", "4.17.1"},
		{"1.0, 1.1", "1.1.3", "1.2.0"},
		{"=1.0.1 v1.1", "1.0.1", "1.0.2"},
		{">1.0 <=1.1", "1.1.0", "1.0.9"},
		{"<5", "4.99.0", "5.0.0"},
	} {
		includes, err := ParseVersions(c.text)
		if err != nil {
			t.Fatal(err)
		}
		if !includes(semver.MustParse(c.in)) || includes(semver.MustParse(c.out)) {
			t.Errorf("%q should include %s and not %s", c.text, c.in, c.out)
		}
	}
}

func TestARangeThatMatchesNothingIsRefused(t *testing.T) {
	for _, text := range []string{">=1.2 <1.1", "<1.0, >2.0", "1.0, >=1.2", "<0", "1.0 || <1 >1"} {
		if _, err := ParseVersions(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func TestExactlySurvivesOLMsRangeParser(t *testing.T) {
	for _, text := range []string{"1.2.3", "1.2.3-7.stable", "1.2.3-hotfix", "1.2.3-1.x", "1.2.3+linux"} {
		v := semver.MustParse(text)
		includes, err := semver.ParseRange(Exactly(v))
		if err != nil || !includes(v) || includes(semver.MustParse("1.2.4-0")) || includes(semver.MustParse("1.2.2")) {
			t.Errorf("%s gives the range %q: %v", v, Exactly(v), err)
		}
	}
}

func FuzzVersions(f *testing.F) {
	for _, seed := range []string{"<4.19", ">=4.16, <4.18.3 || 5", "4.18.x", "latest", "|| 1", "x"} {
		f.Add(seed)
	}
	v := semver.MustParse("4.18.0")
	f.Fuzz(func(t *testing.T, text string) {
		if includes, err := ParseVersions(text); err == nil && includes(v) != includes(semver.MustParse("4.18.0-1")) {
			t.Errorf("%q tells builds of one version apart", text)
		}
		if target, err := ParseTarget(text); err == nil && target.Includes(v) && !target.Allows(v) {
			t.Errorf("%q includes what it does not allow", text)
		}
	})
}
