"""Every name that `from mlbook import ...` offers."""

from mlbook.api.boosting import *
from mlbook.api.evaluation import *
from mlbook.api.figures import *
from mlbook.api.foundations import *
from mlbook.api.linear import *
from mlbook.api.steps import *
from mlbook.api.supplements import *
from mlbook.api.trees import *
