// Moves the bodies for one tick: ARGoS's ten substeps of free motion in closed form, then contacts.

class Motion {
 public:
  Motion(Swarm& swarm, const Surroundings& surroundings)
      : swarm_(&swarm),
        contacts_(swarm, surroundings),
        drives_(swarm.rowCount),
        moves_(swarm.rowCount) {}

  // Several short loops rather than one long one, so that the processor overlaps more rows.
  HWY_NOINLINE void advance() {
    const int rowCount = swarm_->rowCount;
    Robots* rows = swarm_->rows.begin();
    Drive* drives = drives_.begin();
    Move* moves = moves_.begin();
    for (int row = 0; row < rowCount; ++row) turnAndAim(rows[row], drives[row], moves[row]);
    for (int row = 0; row < rowCount; ++row) moveFreely(drives[row], moves[row]);
    contacts_.resolve(moves_);
    for (int row = 0; row < rowCount; ++row) {
      const Move& move = moves[row];
      Vec& velocity = drives[row].velocityMps;
      velocity = select(move.isPushed, (1 / kTickS) * move.shift, velocity);
      rows[row].position = rows[row].position + move.shift;
      rows[row].heading = directionOf(rows[row].headingTurns);
    }
  }

 private:
  static constexpr float kTickS = 1.0F / epuck::kTicksPerSecond;
  static constexpr float kSubsteps = 10;
  static constexpr float kSubstepS = kTickS / kSubsteps;
  static constexpr float kSpeedChangeMps = epuck::kAccelerationMps2 * kSubstepS;

  struct Drive {
    Vec velocityMps;
    /// The old velocity less the new, and the substeps that the motors need to make that up.
    Vec lagMps;
    Real lagSubsteps;
    Real turnRateRadps;
  };

  HWY_INLINE static void turnAndAim(Robots& robots, Drive& drive, Move& move) {
    const auto [left, right] = robots.wheels;
    const Vec target = (0.5F * (left + right)) * robots.heading;
    drive.lagMps = drive.velocityMps - target;
    drive.lagSubsteps = sqrt(max(dot(drive.lagMps, drive.lagMps), 1e-20F)) * (1 / kSpeedChangeMps);
    drive.velocityMps = target;

    // The turn rate lags by one substep.
    const Real turnRate = (right - left) * (1 / epuck::kAxleM);
    const Real turnRad = mulAdd(drive.turnRateRadps, kSubstepS, turnRate * (kTickS - kSubstepS));
    drive.turnRateRadps = turnRate;
    robots.headingTurns =
        wrapTurns(mulAdd(turnRad, static_cast<float>(1 / kTurnRad), robots.headingTurns));
    move.spinM = turnRad * epuck::kRadiusM;
  }

  /// The velocity lags behind its target for some substeps, by less in each.
  HWY_INLINE static void moveFreely(const Drive& drive, Move& move) {
    const Real substeps = min(ceil(drive.lagSubsteps), kSubsteps);
    const Real lagS =
        (kSubstepS * substeps) * (1.0F - mulAdd(substeps, 0.5F, -0.5F) / drive.lagSubsteps);
    move.shift = mulAdd(lagS, drive.lagMps, kTickS * drive.velocityMps);
    move.isPushed = false;
  }

  Swarm* swarm_;
  Contacts contacts_;
  Array<Drive> drives_;
  Array<Move> moves_;
};
