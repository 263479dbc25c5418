# Links common alone: the solver cannot be handed a layout.
minewire_library(solver
  SOURCES analysis.cpp book.cpp candidates.cpp coin.cpp counter.cpp endgame.cpp estimate.cpp evaluator.cpp
          exact_play.cpp explanation.cpp features.cpp frontier.cpp guess.cpp hint.cpp ladder.cpp lookahead.cpp
          outlook.cpp pattern.cpp phrase.cpp position.cpp proof.cpp prover.cpp risk_map.cpp state_graph.cpp
          survey.cpp
  PUBLIC minewire_common)
