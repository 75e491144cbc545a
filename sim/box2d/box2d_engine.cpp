#include "sim/box2d/box2d_engine.hpp"

#include <box2d/box2d.h>
#include <fmt/core.h>

#include <array>
#include <mutex>
#include <utility>

namespace swarmsmith {
namespace {

/// Box2D is tuned for bodies of 0.1 to 10 units. At this scale it lets them overlap by 0.5 mm.
constexpr float kUnitsPerM = 10;
/// Box2D finds an overlap only in the step after it arose. The short second step therefore ends
/// those of the first before any robot senses, and leaves at most the 2.4 mm that ARGoS does.
constexpr std::array kStepsS{0.09F, 0.01F};
constexpr int kVelocityPasses = 10;
constexpr int kPositionPasses = 10;
constexpr float kMassKg = 0.4F;
constexpr float kMotorForce = kMassKg * epuck::kAccelerationMps2 * kUnitsPerM;

b2Vec2 toUnits(Point point) {
  return {static_cast<float>(point.x * kUnitsPerM), static_cast<float>(point.y * kUnitsPerM)};
}

class Box2dMover final : public Mover {
 public:
  Box2dMover(const Mission& mission, std::span<const Pose> start) {
    world_.SetAllowSleeping(false);
    world_.SetAutoClearForces(false);
    const b2BodyDef fixed;
    floor_ = world_.CreateBody(&fixed);
    addWalls(mission);
    for (const Pose& pose : start) robots_.push_back({addBody(pose)});
  }

  void advance(std::span<const scalar::Wheels> wheels, std::span<Pose> poses) override {
    for (std::size_t index = 0; index < robots_.size(); ++index)
      robots_[index].drive(wheels[index]);
    for (const float stepS : kStepsS) {
      for (Robot& robot : robots_) pull(robot, stepS);
      world_.Step(stepS, kVelocityPasses, kPositionPasses);
    }
    for (std::size_t index = 0; index < robots_.size(); ++index)
      poses[index] = robots_[index].pose();
  }

 private:
  struct Robot {
    b2Body* body;
    /// Only while it touches something.
    b2MotorJoint* motor = nullptr;
    b2Vec2 targetVelocity{0, 0};

    void drive(scalar::Wheels wheels) {
      // A float angle that grew without bound would lose its precision.
      constexpr float kLargestAngleRad = 100;
      if (std::abs(body->GetAngle()) > kLargestAngleRad) {
        body->SetTransform(body->GetPosition(),
                           static_cast<float>(std::remainder(body->GetAngle(), kTurnRad)));
      }
      targetVelocity =
          0.5F * kUnitsPerM * (wheels.left + wheels.right) * body->GetTransform().q.GetXAxis();
      body->SetAngularVelocity((wheels.right - wheels.left) / epuck::kAxleM);
    }

    [[nodiscard]] bool isTouching() const {
      for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->contact->IsTouching()) return true;
      }
      return false;
    }

    [[nodiscard]] Pose pose() const {
      const b2Vec2& position = body->GetPosition();
      return {(1.0 / kUnitsPerM) * Point{position.x, position.y}, body->GetAngle()};
    }
  };

  void addWall(b2Shape& shape) {
    shape.m_radius = 0;
    b2FixtureDef wall;
    wall.shape = &shape;
    // A contact's friction is the geometric mean of its two fixtures'.
    wall.friction = epuck::kWallFriction * epuck::kWallFriction / epuck::kRobotFriction;
    floor_->CreateFixture(&wall);
  }

  void addWalls(const Mission& mission) {
    Point previous = mission.arena.corners.back();
    for (const Point corner : mission.arena.corners) {
      b2EdgeShape side;
      side.SetTwoSided(toUnits(std::exchange(previous, corner)), toUnits(corner));
      addWall(side);
    }
    for (const Wall& wall : mission.walls) {
      const b2Vec2 half = toUnits({wall.lengthM / 2, wall.thicknessM / 2});
      b2PolygonShape box;
      box.SetAsBox(half.x, half.y, toUnits(wall.center),
                   static_cast<float>(std::atan2(wall.axis.y, wall.axis.x)));
      addWall(box);
    }
  }

  b2Body* addBody(const Pose& pose) {
    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.position = toUnits(pose.position);
    moving.angle = static_cast<float>(pose.headingRad);
    // The wheels' torque is far beyond any that a contact can exert, so they alone turn the body.
    moving.fixedRotation = true;
    b2Body* body = world_.CreateBody(&moving);

    b2CircleShape disc;
    disc.m_radius = epuck::kRadiusM * kUnitsPerM;
    b2FixtureDef rim;
    rim.shape = &disc;
    rim.density = kMassKg / (b2_pi * disc.m_radius * disc.m_radius);
    rim.friction = epuck::kRobotFriction;
    body->CreateFixture(&rim);
    return body;
  }

  /// The motor pulls the velocity towards its target, with a limited force. Against contacts that
  /// takes a joint, which is solved with them. In the open one impulse does, and costs far less.
  void pull(Robot& robot, float stepS) {
    b2Body& body = *robot.body;
    if (robot.isTouching()) {
      if (robot.motor == nullptr) robot.motor = addMotor(body);
      robot.motor->SetLinearOffset(body.GetPosition() + stepS * robot.targetVelocity);
      return;
    }
    if (robot.motor != nullptr) world_.DestroyJoint(std::exchange(robot.motor, nullptr));
    const b2Vec2 wanted = kMassKg * (robot.targetVelocity - body.GetLinearVelocity());
    const float most = kMotorForce * stepS;
    body.ApplyLinearImpulseToCenter(most / std::max(most, wanted.Length()) * wanted, true);
  }

  b2MotorJoint* addMotor(b2Body& body) {
    b2MotorJointDef motor;
    motor.bodyA = floor_;
    motor.bodyB = &body;
    motor.collideConnected = true;
    motor.maxForce = kMotorForce;
    motor.maxTorque = 0;
    motor.correctionFactor = 1;
    return static_cast<b2MotorJoint*>(world_.CreateJoint(&motor));
  }

  b2World world_{{0, 0}};
  b2Body* floor_;
  std::vector<Robot> robots_;
};

/// Box2D fills a global table when it meets its first contact, which threads must not race for.
void fillContactTable() {
  Mission square;
  square.arena.corners = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  std::array<Pose, 2> poses{};
  const std::array<scalar::Wheels, 2> still{};
  Box2dMover(square, poses).advance(still, poses);
}

}  // namespace

Box2dEngine::Box2dEngine()
    : FastEngine(defaultSimdTarget(), [](const Mission& mission, std::span<const Pose> start) {
        return std::make_unique<Box2dMover>(mission, start);
      }) {
  static std::once_flag isFilled;
  std::call_once(isFilled, fillContactTable);
}

std::string Box2dEngine::revision() const {
  // Raise the first number with any change to a score that this file makes.
  return fmt::format("1, on Box2D {}.{}.{} and fast {}", b2_version.major, b2_version.minor,
                     b2_version.revision, FastEngine::revision());
}

}  // namespace swarmsmith
