package dump

var ToJSON = toJSON
