package importer

import (
	"encoding/json"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

// encodeTyped writes a value of the API's types as YAML, with sorted keys.
func encodeTyped(typed any) string {
	var value any
	data, _ := json.Marshal(typed) // such types have only JSON values
	_ = utiljson.Unmarshal(data, &value)
	return string(yamldoc.Encode(value))
}
