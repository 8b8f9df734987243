package promql_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/promql"
)

func compare(left, operator, matching, right string) promql.Comparison {
	return promql.Comparison{Left: left, Operator: operator, Matching: matching, Right: right}
}

var comparisons = map[string]promql.Comparison{
	"sum(rate(errors[5m])) < 1": compare("sum(rate(errors[5m]))", "<", "", "1"),
	"a<=-1":                     compare("a", "<=", "", "-1"),
	"1e-3>=a":                   compare("1e-3", ">=", "", "a"),
	"a / b * 100 != 2 ^ 3":      compare("a / b * 100", "!=", "", "2 ^ 3"),
	"sum by (job) (a offset 5m) > b[1h:] @ 1": compare("sum by (job) (a offset 5m)", ">", "", "b[1h:] @ 1"),
	" ( (up == 1) ) ":                         compare("up", "==", "", "1"),
	"(a) < (b)":                               compare("(a)", "<", "", "(b)"),
	"a < bool 1":                              compare("a", "<", "", "1"),
	"a < BOOL(1)":                             compare("a", "<", "", "(1)"),
	"a < boolean":                             compare("a", "<", "", "boolean"),
	"job:and:or < order":                      compare("job:and:or", "<", "", "order"),
	"(a > 0 and b or vector(0)) < 1":          compare("(a > 0 and b or vector(0))", "<", "", "1"),
	`a{b!="<", c=~'}==)'} < 1`:                compare(`a{b!="<", c=~'}==)'}`, "<", "", "1"),
	`a{b="\" # or"} < 1`:                      compare(`a{b="\" # or"}`, "<", "", "1"),
	"a{b=`\\`} < 1":                           compare("a{b=`\\`}", "<", "", "1"),
	"# it's > 2 or (\na < 1 # and b":          compare("a", "<", "", "1"),
	"sum(a # )\r) < 1":                        compare("sum(a \r)", "<", "", "1"),
	"a < on(job) b":                           compare("a", "<", "on (job)", "b"),
	"a < bool ignoring(x) group_left(y) (b)":  compare("a", "<", "ignoring (x) group_left (y)", "(b)"),
	"a < on() group_right b":                  compare("a", "<", "on () group_right ()", "b"),
	"a / on(job) group_left b < 1":            compare("a / on(job) group_left b", "<", "", "1"),
}

var refusals = map[string]string{
	"":                "it must be a comparison",
	"()":              "it must be a comparison",
	"up":              "it must be a comparison",
	"a = 1":           "it must be a comparison",
	"# a < 1":         "it must be a comparison",
	`a{b!="c"}`:       "it must be a comparison",
	`"a < 1"`:         "it must be a comparison",
	"count(a < 1)":    "it must be a comparison",
	"(a < 1) * 2":     "it must be a comparison",
	"a < 1 and b < 1": `with "and" outside parentheses`,
	"((a<1)OR(b<1))":  `with "OR" outside parentheses`,
	"a unless b < 1":  `with "unless" outside parentheses`,
	"0 < a < 1":       "more than one comparison",
	"< 1":             "< needs something on each side",
	"a == bool":       "== needs something on each side",
	"a > on(job)":     "> needs something on each side",
	"sum(a < 1":       "a ) is missing",
	"a) < (1":         "a ) closes nothing",
	"rate(a[5m)] < 1": "a ) closes nothing",
	`a{b="c} < 1`:     "a quote is not closed",
	`a < "\`:          "a quote is not closed",
}

func TestParseFindsTheOutermostComparison(t *testing.T) {
	for query, want := range comparisons {
		got, err := promql.Parse(query)
		require.NoError(t, err, query)
		assert.Equal(t, want, got, query)
	}
}

func TestParseRefusesWhatCannotBeJudged(t *testing.T) {
	for query, want := range refusals {
		_, err := promql.Parse(query)
		assert.ErrorContains(t, err, want, query)
	}
}

func TestQuestion(t *testing.T) {
	assert.Equal(t, "((a + 1) < bool (2)) + 0 * ((a + 1) atan2 (2))", compare("a + 1", "<", "", "2").Question())
	assert.Equal(t, "((a) != bool on (x) (b)) + 0 * ((a) atan2 on (x) (b))", compare("a", "!=", "on (x)", "b").Question())
}

// No side may break out of the parentheses that it is put in, by a bracket, a quote or a comment.
func FuzzParse(f *testing.F) {
	for query := range comparisons {
		f.Add(query)
	}
	for query := range refusals {
		f.Add(query)
	}
	f.Fuzz(func(t *testing.T, query string) {
		c, err := promql.Parse(query)
		if err != nil {
			return
		}
		again, err := promql.Parse(fmt.Sprintf("(%s) %s %s (%s)", c.Left, c.Operator, c.Matching, c.Right))
		require.NoError(t, err)
		require.Equal(t, compare("("+c.Left+")", c.Operator, c.Matching, "("+c.Right+")"), again)

		whole, err := promql.Parse(c.Question() + " == 1")
		require.NoError(t, err)
		require.Equal(t, c.Question(), whole.Left)
	})
}
