package spec_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/blang/semver/v4"
	"github.com/stretchr/testify/assert"

	"github.com/olmwave/olmwave/orchestrator/spec"
)

func problemsWith(operator string) string {
	_, problems := spec.Decode(fmt.Appendf(nil, `{"apiVersion": "olmwave.io/v1alpha1", "kind": "OperatorRollout", "metadata": {"name": "r"},
		"spec": {"operators": [{"namespace": "db", %s}]}}`, operator))
	return fmt.Sprint(problems)
}

func TestVersions(t *testing.T) {
	for _, version := range []string{"latest", "4.17.x", "v4.17.x"} {
		assert.Equal(t, "[]", problemsWith(`"package": "db", "version": "`+version+`"`), version)
	}
	for _, version := range []string{"4.17.3", "v4.17.3", "=4.17.3", "4.16.0-202501150000", "1.0.0+b2", "=v4.17.0-98.stable+007", "1.0.0-0", "1.0.0-0a.rc-1"} {
		assert.Equal(t, "[]", problemsWith(`"package": "db", "version": "`+version+`"`), version)
		_, err := semver.Parse(strings.TrimLeft(version, "=v"))
		assert.NoError(t, err)
	}
	for _, version := range []string{`"4.10"`, `4.10`, `4`, `""`, `"=latest"`, `"=4.17.x"`, `"4.17.x-1"`, `"1.0.0-"`, `"1.0.0-01"`, `"1.0.0+a..b"`, `">=1.0.0"`} {
		assert.Regexp(t, `^\[spec.operators\[0\].version: must be a full version \(4.17.3\)[^:]*$`, problemsWith(`"package": "db", "version": `+version), version)
	}
}

func TestANumberWhereTextBelongs(t *testing.T) {
	assert.Equal(t, "[spec.operators[0].package: must be text: put quotes around it]", problemsWith(`"package": 3, "version": "latest"`))
}
