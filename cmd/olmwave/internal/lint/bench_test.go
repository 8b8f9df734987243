package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
)

func BenchmarkRun(b *testing.B) {
	const manifest = `{apiVersion: v1, kind: ConfigMap, data: {script: %s},
  metadata: {namespace: db, name: c%d, annotations: {ran.openshift.io/ztp-deploy-wave: "%d"}}}`
	for _, objects := range []int{100, 1000} {
		b.Run(fmt.Sprint(objects), func(b *testing.B) {
			inputs := make([]lint.Input, objects)
			for i := range inputs {
				inputs[i] = lint.Input{Name: fmt.Sprint(i), Data: fmt.Appendf(nil, manifest, strings.Repeat("x", 600), i, i%10)}
			}
			for b.Loop() {
				report, err := lint.Run(inputs, nil)
				require.NoError(b, err)
				require.Empty(b, report.Problems)
			}
		})
	}
}
